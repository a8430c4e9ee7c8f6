// The object heap, for any size and in any mode. The tuned paths use thread_heap.h directly.
//
// The heap knows only bytes, with one condition: a live block's first word must not be NULL or point into the heap.
// An isa never does.
#pragma once

#include "base/options.h"
#include "heap/thread_heap.h"

#include <string.h>

// Whether a block of this size comes from a page.
static inline bool heap_serves_from_pages(size_t size) { return size <= HEAP_SMALL_MAX && !options.malloc_heap; }

// Whether thread_heap.h and private.h may also be used on it. The debug heap must see every block come and go.
static inline bool heap_serves_directly(size_t size) { return size <= HEAP_SMALL_MAX && !options.indirect_heap; }

// Objects are a few granules long, and a call to memset would cost more than these stores.
static ALWAYS_INLINE void heap_zero(void *block, size_t size_class) {
    size_t left = size_class * HEAP_GRANULE;
    do {
        left = opaque(left) - HEAP_GRANULE; // or the compiler turns the loop back into that call
        memset((char *)block + left, 0, HEAP_GRANULE);
    } while (slowpath(left));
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
