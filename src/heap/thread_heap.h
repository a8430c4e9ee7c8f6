// A thread's share of the heap: the pages that it allocates from and frees into with no lock and no atomic.
//
// A thread heap outlives its thread. It waits, with the pages that still hold objects, for a new thread to adopt it.
#pragma once

#include "heap/page.h"

enum { OUTBOXES = 8 };

struct thread_heap {
    atomic_bool in_private_section; // private.h
    struct page *current[HEAP_SIZE_CLASSES];
    struct link *partial[HEAP_SIZE_CLASSES];
    struct chain outboxes[OUTBOXES]; // what this thread has freed of other threads' pages

    // What other threads write.
    _Alignas(CACHE_LINE) struct link *inbox; // pages with returned blocks; under the inbox lock
    atomic_bool has_mail;
    bool orphaned;                    // under the inbox lock, which then guards the whole heap
    atomic_uint shares, shared_ahead; // private.c

    struct thread_heap *next, *next_orphan; // under thread_heaps_lock
};

// Never NULL: a thread starts with a heap that owns nothing and whose pages are all out of blocks.
extern HIDDEN _Thread_local struct thread_heap *this_heap;

void *thread_heap_take_slow(size_t size_class);
void thread_heap_attend(struct page *page);
void thread_heap_free_foreign(void *block);

void thread_heap_after_fork(void);

// A block whose contents are undefined, or NULL when the current page has none ready.
static ALWAYS_INLINE void *thread_heap_try_take(size_t size_class) {
    struct page *page = this_heap->current[size_class];
    struct free_block *block = page->free;
    if (slowpath(!block)) return NULL;
    page->free = block_next(block);
    page->countdown++;
    return block;
}

// NULL when memory has run out.
static ALWAYS_INLINE void *thread_heap_take(size_t size_class) {
    void *block = thread_heap_try_take(size_class);
    return fastpath(block) ? block : thread_heap_take_slow(size_class);
}

static ALWAYS_INLINE void thread_heap_free(void *block) {
    uintptr_t owner = atomic_load_explicit(owner_of(block), memory_order_relaxed);
    if (slowpath((owner ^ (uintptr_t)this_heap) > OWNER_FLAGS)) {
        thread_heap_free_foreign(block);
        return;
    }
    struct page *page = page_of(block);
    block_link(block, page->free);
    page->free = block;
    if (slowpath(--page->countdown == 0)) thread_heap_attend(page);
}
