// In a nursery's descriptor, `carved` and `capacity` count granules, and `live` counts all of its blocks.
#include "heap/nursery.h"

#include "base/race.h"
#include "heap/private.h"
#include "heap/segment.h"

#include <string.h>

enum { BLOCKS_OF_A_SIZE = 8, LARGEST_BLOCK = 2048 };

bool nursery_grow(struct thread_heap *heap, size_t size_class) {
    if (size_class * HEAP_GRANULE > LARGEST_BLOCK || heap->nursery_blocks[size_class] == BLOCKS_OF_A_SIZE) return false;
    if (options.debug_heap) return false; // its checks rest on pages of one size
    if (!heap->nursery) {
        if (!(heap->nursery = segment_take_nursery(heap))) return false;
        private_open_page(heap, heap->nursery);
    }
    struct page *page = heap->nursery;
    int32_t used = page_count(&page->carved), wanted = used + 1 + (int32_t)size_class;
    if (wanted > page->capacity) return false;

    void *block = page_start(page) + (size_t)(used + 1) * HEAP_GRANULE;
    nursery_header(block)->size_class = size_class;
    thread_heap_make_ready(heap, size_class, block);
    heap->nursery_blocks[size_class]++;
    page_set_count(&page->live, page_count(&page->live) + 1);
    atomic_store_explicit(&page->carved, wanted, memory_order_release); // pairs with the load in a walk
    return true;
}

void nursery_collect(struct thread_heap *heap, struct free_block *first) {
    for (struct free_block *block = first, *next; block; block = next) {
        next = block_next(block);
        thread_heap_make_ready(heap, nursery_header(block)->size_class, block);
    }
}

void nursery_release_if_empty(struct thread_heap *heap) {
    if (!heap->nursery) return;
    int32_t live = page_count(&heap->nursery->live);
    for (size_t size_class = 0; size_class < HEAP_SIZE_CLASSES; size_class++)
        for (const struct free_block *block = heap->ready[size_class]; block; block = block_next(block)) live--;
    if (live > 0) return;
    segment_return_page(heap->nursery);
    heap->nursery = NULL;
    memset(heap->ready, 0, sizeof heap->ready);
    memset(heap->nursery_blocks, 0, sizeof heap->nursery_blocks);
}

void nursery_walk(const struct page *page, void (*visit)(void *, size_t, void *), void *context) {
    char *end = page_start(page) + (size_t)atomic_load_explicit(&page->carved, memory_order_acquire) * HEAP_GRANULE;
    for (char *block = page_start(page) + HEAP_GRANULE; block < end;) {
        size_t size = nursery_header(block)->size_class * HEAP_GRANULE;
        // A free block here may link to one of another page.
        const void *first_word = (const void *)race_peek(block);
        if (first_word && !segment_contains(first_word)) visit(block, size, context);
        block += size + HEAP_GRANULE;
    }
}
