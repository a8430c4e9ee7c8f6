// glibc's malloc, with a table of the live blocks, and two changes that keep dead words from passing for references:
// every block starts out zeroed, and has a spare word at its end. malloc's own lists point at the header of a chunk,
// which overlaps the last word of the chunk before.
#include "blocks.h"

#include "base/report.h"
#include "base/table.h"

#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/queue.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's own names
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size), *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
// NOLINTEND(bugprone-reserved-identifier)

enum { SPARE = sizeof(void *), MALLOC_ALIGNMENT = 16 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static struct table sizes; // under the mutex
static bool forked;        // a child is not searched, and its mutex may be held by a thread that is gone

static _Thread_local enum {
    OUTSIDE,
    INSIDE, // holds the mutex; the table's own memory comes this way, and is not listed
    FREEZING,
} state;

// For the files of src/base, which call it only when memory runs out. It cannot format, since stdio may be locked.
void fatal(const char *format, ...) {
    static const char message[] = "russet: the search for leaks ran out of memory\n";
    (void)format;
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    abort();
}

static bool enter(void) {
    if (state != OUTSIDE || forked) return false;
    state = INSIDE;
    pthread_mutex_lock(&mutex);
    return true;
}

static void leave(void) {
    pthread_mutex_unlock(&mutex);
    state = OUTSIDE;
}

static size_t padded(size_t size) { return size > PTRDIFF_MAX ? size : size + SPARE; }

static void *list(void *block, size_t size) {
    if (block) table_insert(&sizes, table_disguise(block))->number = size;
    return block;
}

// Memory for the search, which cannot ask glibc: a stopped thread may have been ending, with an arena locked.

struct mapped {
    _Alignas(MALLOC_ALIGNMENT) LIST_ENTRY(mapped) others;
    size_t size; // with this header
};

static LIST_HEAD(, mapped) all_mapped;

static void *adopt_mapping(struct mapped *mapped, size_t size) {
    if (mapped == MAP_FAILED) return NULL;
    mapped->size = size;
    LIST_INSERT_HEAD(&all_mapped, mapped, others);
    return mapped + 1;
}

static void *map_block(size_t size) {
    size += sizeof(struct mapped);
    return adopt_mapping(mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), size);
}

static void *remap_block(void *block, size_t size) {
    struct mapped *mapped = (struct mapped *)block - 1;
    LIST_REMOVE(mapped, others);
    size += sizeof *mapped;
    return adopt_mapping(mremap(mapped, mapped->size, size, MREMAP_MAYMOVE), size);
}

static void unmap_block(void *block) {
    struct mapped *mapped = (struct mapped *)block - 1;
    LIST_REMOVE(mapped, others);
    munmap(mapped, mapped->size);
}

// The functions of malloc

static void *allocate_unlisted(size_t alignment, size_t size) {
    if (alignment <= MALLOC_ALIGNMENT) return __libc_calloc(1, padded(size));
    void *block = __libc_memalign(alignment, padded(size));
    return block ? memset(block, 0, size) : NULL;
}

static void *allocate(size_t alignment, size_t size) {
    if (state == FREEZING) return map_block(size);
    if (!enter()) return allocate_unlisted(alignment, size);
    void *block = table_try_reserve(&sizes, 1) ? list(allocate_unlisted(alignment, size), size) : NULL;
    leave();
    return block;
}

EXPORT void free(void *block) {
    if (!block) return;
    if (state == FREEZING) return unmap_block(block);
    bool entered = enter();
    struct table_entry *entry = entered ? table_find(&sizes, table_disguise(block)) : NULL;
    if (entry) table_remove(&sizes, entry);
    __libc_free(block);
    if (entered) leave();
}

static void *resize(char *block, size_t size) {
    if (!table_try_reserve(&sizes, 1)) return NULL;
    struct table_entry *entry = table_find(&sizes, table_disguise(block));
    char *moved = __libc_realloc(block, padded(size));
    if (!moved || !entry) return list(moved, size);
    if (size > entry->number) memset(moved + entry->number, 0, size - entry->number);
    table_remove(&sizes, entry);
    return list(moved, size);
}

EXPORT void *realloc(void *block, size_t size) {
    if (!block) return allocate(0, size);
    if (!size) {
        free(block);
        return NULL;
    }
    if (state == FREEZING) return remap_block(block, size);
    if (!enter()) return __libc_realloc(block, size);
    void *moved = resize(block, size);
    leave();
    return moved;
}

static size_t product(size_t count, size_t size) {
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX / 2 + 1 : bytes;
}

EXPORT void *malloc(size_t size) { return allocate(0, size); }
EXPORT void *calloc(size_t count, size_t size) { return allocate(0, product(count, size)); }
EXPORT void *reallocarray(void *block, size_t count, size_t size) { return realloc(block, product(count, size)); }
EXPORT void *memalign(size_t alignment, size_t size) { return allocate(alignment, size); }
EXPORT void *aligned_alloc(size_t alignment, size_t size) { return allocate(alignment, size); }
EXPORT void *valloc(size_t size) { return allocate((size_t)getpagesize(), size); }
EXPORT void *pvalloc(size_t size) { return valloc(size > PTRDIFF_MAX ? size : round_up(size, (size_t)getpagesize())); }

EXPORT int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1))) return EINVAL;
    void *block = allocate(alignment, size);
    if (block) *result = block;
    return block ? 0 : ENOMEM;
}

// Only what was asked for, so that a program never keeps a pointer where the search does not look.
EXPORT size_t malloc_usable_size(void *block) {
    if (!block) return 0;
    if (enter()) {
        size_t size = (size_t)table_get(&sizes, table_disguise(block));
        leave();
        return size;
    }
    return ((size_t(*)(void *))dlsym(RTLD_NEXT, "malloc_usable_size"))(block);
}

// For the search

static void note_fork(void) { forked = true; }

bool blocks_attach(void) {
    pthread_atfork(NULL, NULL, note_fork);
    if (dlsym(RTLD_NEXT, "malloc") != (void *)__libc_malloc) return false; // a library has one
    // The executable's would come before ours, and then this block would not be listed.
    char *probe = strdup("probe");
    if (!probe || !enter()) abort();
    bool listed = table_find(&sizes, table_disguise(probe));
    leave();
    if (listed) free(probe);
    return listed; // NOLINT(clang-analyzer-unix.Malloc): another allocator's block is not ours to free
}

bool blocks_freeze(void) {
    if (!enter()) return false;
    state = FREEZING;
    return true;
}

void blocks_thaw(void) {
    while (!LIST_EMPTY(&all_mapped)) unmap_block(LIST_FIRST(&all_mapped) + 1);
    leave();
}

void blocks_visit(void (*visit)(void *block, size_t size, void *context), void *context) {
    TABLE_FOR_EACH(entry, &sizes) visit(table_undisguise(entry->key), entry->number, context);
}
