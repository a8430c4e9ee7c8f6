// A thread's one page of mixed sizes, from which come its first few blocks of each.
//
// A page of one size touches 4 KiB at the least, so a thread that has used thirty sizes would hold 120 KiB for
// thirty objects. In the nursery they lie side by side, each after a header that gives its size. A block keeps its size
// for good: when it is freed, it is simply ready again.
#pragma once

#include "heap/thread_heap.h"

// Makes one more block ready. False if this size has had its share, or there is no room.
bool nursery_grow(struct thread_heap *heap, size_t size_class);

// Makes ready a list of blocks that other threads have returned.
void nursery_collect(struct thread_heap *heap, struct free_block *first);

// For a heap that has no other blocks ready, because its thread has left it.
void nursery_release_if_empty(struct thread_heap *heap);

void nursery_walk(const struct page *page, void (*visit)(void *block, size_t size, void *context), void *context);
