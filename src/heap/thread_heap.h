// A thread's share of the heap: the pages that it allocates from and frees into with no lock and no atomic.
//
// A thread heap outlives its thread. It waits, with the pages that still hold objects, for a new thread to adopt it.
#pragma once

#include "base/lock.h"
#include "heap/page.h"

enum { OUTBOXES = 8 };

struct thread_heap {
    // Blocks ready to hand out, taken in bulk from the current page of each size.
    struct free_block *ready[HEAP_SIZE_CLASSES];
    struct page *current[HEAP_SIZE_CLASSES];
    struct link *partial[HEAP_SIZE_CLASSES];
    struct chain outboxes[OUTBOXES]; // what this thread has freed of other threads' pages

    // What other threads write.
    _Alignas(CACHE_LINE) struct link *inbox; // pages with returned blocks; under the inbox lock
    atomic_bool has_mail;
    bool orphaned;                    // under the inbox lock, which then guards the whole heap
    atomic_uint shares, shared_ahead; // private.c
    atomic_bool *in_private_section;  // the flag of the thread that has this heap, if any; under page_lock

    struct thread_heap *next, *next_orphan; // under thread_heaps_lock
};

extern HIDDEN _Thread_local struct heap_thread {
    struct thread_heap *heap;       // never NULL: a thread starts with one that owns nothing and has no block ready
    atomic_bool in_private_section; // private.h
    bool exiting;                   // it has left its heap, and may get no chance to leave another
} heap_thread;

static inline struct thread_heap *thread_heap_in(uintptr_t owner) {
    return (struct thread_heap *)(owner & ~(uintptr_t)OWNER_FLAGS);
}

static inline struct lock *thread_heap_inbox_lock(const struct thread_heap *heap) {
    return &locks.inbox_locks[lock_stripe(heap)];
}

void *thread_heap_take_slow(size_t size_class);
void thread_heap_attend(struct page *page);
void thread_heap_free_foreign(void *block);

void thread_heap_after_fork(void);

// A block whose contents are undefined, or NULL when none is ready.
static ALWAYS_INLINE void *thread_heap_try_take(size_t size_class) {
    struct free_block **ready = &heap_thread.heap->ready[size_class], *block = *ready;
    if (fastpath(block)) *ready = block_next(block);
    return block;
}

// NULL when memory has run out.
static ALWAYS_INLINE void *thread_heap_take(size_t size_class) {
    void *block = thread_heap_try_take(size_class);
    return fastpath(block) ? block : thread_heap_take_slow(size_class);
}

static ALWAYS_INLINE void thread_heap_free(void *block) {
    uintptr_t owner = atomic_load_explicit(owner_of(block), memory_order_relaxed);
    if (slowpath((owner ^ (uintptr_t)heap_thread.heap) > OWNER_FLAGS)) {
        thread_heap_free_foreign(block);
        return;
    }
    struct page *page = page_of(block);
    block_link(block, page->free);
    page->free = block;
    if (slowpath(--page->countdown == 0)) thread_heap_attend(page);
}
