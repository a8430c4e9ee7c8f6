// Pages that one thread has to itself.
//
// Most objects are only ever retained by the thread that made them, and an atomic instruction costs more than all the
// rest of a retain. So a page starts out private: its owner may update a word of a block with a plain load and store.
// Any other thread first shares the page, which lasts until the page is empty. From then on all threads use atomics.
//
// Sharing must not overlap a plain update. The owner raises a flag, checks that the page is still private, stores, and
// lowers the flag, all without a fence. The sharer marks the page, has the kernel fence every thread, and waits for the
// flag to be down. Either the owner sees the mark, or the sharer sees the flag.
#pragma once

#include "heap/thread_heap.h"

void private_start_up(void);
void private_share_slow(const void *block);

// For thread_heap.c, which says whose a heap is, asks whether a page should start private, and reports how it ended.
void private_set_flag(struct thread_heap *heap, atomic_bool *in_private_section);
uintptr_t private_owner_for_new_page(struct thread_heap *heap);
void private_note_page_emptied(struct thread_heap *heap, uintptr_t owner);

// Stores into a word of a small block if its page is private to this thread. If so, no other thread can have changed
// that word since this one read it.
static ALWAYS_INLINE bool private_try_store(void *word, uint64_t value) {
    atomic_store_explicit(&heap_thread.in_private_section, true, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst); // the sharer's barrier makes this a real fence
    bool is_private = atomic_load_explicit(owner_of(word), memory_order_relaxed) == (uintptr_t)heap_thread.heap;
    // Release, for the thread that is left with the only reference and frees the block without sharing the page.
    if (fastpath(is_private)) atomic_store_explicit((_Atomic uint64_t *)word, value, memory_order_release);
    atomic_store_explicit(&heap_thread.in_private_section, false, memory_order_release);
    return is_private;
}

static ALWAYS_INLINE bool private_is_shared(const void *block) {
    return atomic_load_explicit(owner_of(block), memory_order_acquire) & OWNER_SHARED;
}

// After this, no thread updates the block with plain stores.
static ALWAYS_INLINE void private_share(const void *block) {
    if (slowpath(!private_is_shared(block))) private_share_slow(block);
}
