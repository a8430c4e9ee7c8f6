// Objects and blocks in pages of a known mode, for white-box tests.
#ifndef RUSSET_TESTS_PAGES_H
#define RUSSET_TESTS_PAGES_H

#include "check.h"

#include "heap/heap.h"
#include "heap/private.h"

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/objc-internal.h>

// So large that a page holds few, and fresh pages come often.
struct ballast {
    char bytes[HEAP_SMALL_MAX - 64];
};

static inline id make_object(void) { return class_createInstance([NSObject class], sizeof(struct ballast)); }

static inline id make_block(void) {
    struct ballast ballast = {{0}};
    return (id)Block_copy(^{ (void)ballast; });
}

static inline bool is_private_here(id object) { return private_mode(object) == (uintptr_t)heap_thread.heap; }

static inline void skip_without_private_pages(void) {
    id probe = make_object();
    if (!is_private_here(probe)) check_skip("pages are never private here");
    objc_release(probe);
}

// What had to be made to reach a private page.
struct fresh {
    id made[128];
    size_t count;
};

static inline id make_in_private_page(id (*make)(void), struct fresh *fresh) {
    for (fresh->count = 0;;) {
        CHECK(fresh->count < COUNT_OF(fresh->made));
        // A thread whose pages keep being shared would stop making them private.
        if (thread_has_heap()) heap_thread.heap->shares = heap_thread.heap->shared_ahead = 0;
        id object = fresh->made[fresh->count++] = make();
        if (is_private_here(object)) return object;
    }
}

static inline void release_fresh(struct fresh *fresh) {
    while (fresh->count > 0) objc_release(fresh->made[--fresh->count]);
}

// This thread will take the next shared page in which it counts.
static inline void ask_to_take_a_page(void) {
    if (!thread_has_heap()) CHECK(thread_heap_adopt());
    private_next_take = 0;
    heap_thread.atomics_until_review = 0;
}

#endif
