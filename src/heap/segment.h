// Segments, and the pool of unused pages that all threads and sizes share.
#pragma once

#include "heap/page.h"

struct thread_heap;

// An empty page in the state PAGE_CURRENT or PAGE_NURSERY, or NULL when memory has run out.
struct page *segment_take_page(size_t block_size, const struct thread_heap *owner);
struct page *segment_take_nursery(const struct thread_heap *owner);

// Takes back a page with no live block.
void segment_return_page(struct page *page);

// Whether any address at all lies in a segment.
bool segment_contains(const void *address);

// The segment after `previous`, or the first one for NULL.
struct segment *segment_next_locked(struct segment *previous);
