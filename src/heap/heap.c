#include "heap/heap.h"

#include "base/lock.h"
#include "base/race.h"
#include "heap/debug.h"
#include "heap/large.h"
#include "heap/nursery.h"
#include "heap/segment.h"

#include <stdlib.h>

void *heap_alloc(size_t size) {
    if (!heap_serves_from_pages(size)) return large_alloc(size);
    size_t size_class = size ? round_up(size, HEAP_GRANULE) / HEAP_GRANULE : 1;
    void *block = slowpath(options.debug_heap) ? debug_take(size_class) : thread_heap_take(size_class);
    if (block) heap_zero(block, size_class);
    return block;
}

void heap_free(void *block) {
    if (!segment_contains(block)) {
        large_forget(block);
        free(block);
    } else if (slowpath(options.debug_heap)) {
        debug_free(block);
    } else {
        thread_heap_free(block);
    }
}

size_t heap_size(const void *block) {
    if (!segment_contains(block)) return large_size(block);
    const struct page *page = page_of(block);
    return page_state(page) == PAGE_NURSERY ? nursery_header(block)->size_class * HEAP_GRANULE : page->block_size;
}

static void walk_page(const struct page *page, void (*visit)(void *, size_t, void *), void *context) {
    if (page_state(page) == PAGE_NURSERY) {
        nursery_walk(page, visit, context);
        return;
    }
    int32_t carved = atomic_load_explicit(&page->carved, memory_order_acquire);
    for (int32_t i = 0; i < carved; i++) {
        void *block = page_start(page) + (size_t)i * page->block_size;
        // Free lists never leave their page.
        uintptr_t first_word = race_peek(block);
        if (first_word && (first_word ^ (uintptr_t)block) >= HEAP_PAGE_SIZE) visit(block, page->block_size, context);
    }
}

void heap_walk(void (*visit)(void *block, size_t size, void *context), void *context) {
    large_walk(visit, context);
    if (options.debug_heap) {
        debug_walk(visit, context);
        return;
    }
    HOLD(locks.page_lock);
    for (struct segment *segment = NULL; (segment = segment_next_locked(segment));)
        for (size_t i = 0; i < SEGMENT_PAGES; i++) walk_page(&segment->pages[i], visit, context);
}
