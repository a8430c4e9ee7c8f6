// A Mac's additions to <stdlib.h>.
#include "replaceable.h"

#include <Block.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NOESCAPE __attribute__((noescape))

// For a size of 0, realloc has freed the block itself.
REPLACEABLE void *reallocf(void *block, size_t size) {
    void *resized = realloc(block, size);
    if (!resized && size) free(block);
    return resized;
}

REPLACEABLE const char *getprogname(void) { return program_invocation_short_name; }

static int ask_block(const void *a, const void *b, void *order) { return ((_darwin_comparator)order)(a, b); }

REPLACEABLE void qsort_b(void *base, size_t count, size_t size, NOESCAPE _darwin_comparator order) {
    if (count) qsort_r(base, count, size, ask_block, order);
}

REPLACEABLE int heapsort_b(void *base, size_t count, size_t size, NOESCAPE _darwin_comparator order) {
    if (!size) return errno = EINVAL, -1;
    qsort_b(base, count, size, order);
    return 0;
}

// qsort promises no order for equal elements. So pointers into a copy are sorted, and their addresses break ties.
REPLACEABLE int mergesort_b(void *base, size_t count, size_t size, NOESCAPE _darwin_comparator order) {
    if (!size) return errno = EINVAL, -1;
    if (!count) return 0;
    char *copy = calloc(count, size), **places = calloc(count, sizeof *places);
    int result = copy && places ? 0 : -1;
    if (result == 0) {
        memcpy(copy, base, count * size);
        for (size_t i = 0; i < count; i++) places[i] = copy + i * size;
        qsort_b(places, count, sizeof *places, ^(const void *a, const void *b) {
            const char *first = *(char *const *)a, *second = *(char *const *)b;
            int answer = order(first, second);
            return answer ? answer : (first > second) - (first < second);
        });
        for (size_t i = 0; i < count; i++) memcpy((char *)base + i * size, places[i], size);
    }
    free(places);
    free(copy);
    return result;
}

struct search {
    const void *key;
    _darwin_comparator order;
};

static int compare_with_key(const void *context, const void *element) {
    const struct search *search = context;
    return search->order(search->key, element);
}

REPLACEABLE void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                            NOESCAPE _darwin_comparator order) {
    return count ? bsearch(&(struct search){key, order}, base, count, size, compare_with_key) : NULL;
}

static void run_at_exit(int status, void *block) {
    (void)status;
    ((void (^)(void))block)();
    Block_release(block);
}

REPLACEABLE int atexit_b(void (^block)(void)) { return on_exit(run_at_exit, Block_copy(block)) == 0 ? 0 : -1; }
