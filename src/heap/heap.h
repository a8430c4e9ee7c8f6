// The object heap, for any size and in either mode. The tuned paths use thread_heap.h directly.
//
// The heap knows only bytes, with one condition: a live block's first word must not be NULL or point into the heap.
// An isa never does.
#pragma once

#include "base/options.h"
#include "heap/thread_heap.h"

#include <string.h>

// Whether a block of this size comes from a page.
static inline bool heap_serves_from_pages(size_t size) { return size <= HEAP_SMALL_MAX && !options.malloc_heap; }

// Zeroes all of a small block but its first word, which is about to be an isa. Objects are a few granules long, and
// a call to memset would cost more than these stores.
static ALWAYS_INLINE void heap_zero_body(void *block, size_t size_class) {
    uint64_t *words = block;
    words[1] = 0;
    for (size_t granule = 1; granule < size_class; granule++) {
        memset(&words[2 * granule], 0, HEAP_GRANULE);
        atomic_signal_fence(memory_order_seq_cst); // or the compiler turns the loop back into that call
    }
}

// Zeroed, and aligned to 16 bytes. NULL when memory has run out.
void *heap_alloc(size_t size);

// Takes a block of the heap, or any block from malloc.
void heap_free(void *block);

// The size of a block of the heap; 0 for memory from elsewhere.
size_t heap_size(const void *block);

// Visits every live block. Other threads may carry on, and what they make or free meanwhile may or may not be seen.
// The visitor runs under the heap's locks: it may call malloc, but nothing of the runtime that locks.
void heap_walk(void (*visit)(void *block, size_t size, void *context), void *context);
