#include "heap/verify.h"

#include "base/lock.h"
#include "heap/debug.h"
#include "heap/segment.h"
#include "heap/thread_heap.h"

#define REQUIRE(where, condition)                                                                                      \
    ((condition) ? (void)0 : fatal("the heap is corrupt at %p: %s does not hold", (const void *)(where), #condition))

static _Noreturn void report_write_after_free(const void *block, size_t offset) {
    fatal("write after free at %p, %zu bytes into a freed block of %u; NSZombieEnabled=YES tells where an object died",
          (const void *)((const char *)block + offset), offset, page_of(block)->block_size);
}

void verify_poison(const void *block) {
    if (!options.debug_heap) return;
    for (size_t offset = sizeof(struct free_block), size = page_of(block)->block_size; offset < size; offset++)
        if (((const unsigned char *)block)[offset] != DEBUG_POISON) report_write_after_free(block, offset);
}

static bool is_block_of(const struct page *page, const void *address) {
    size_t offset = (uintptr_t)address - (uintptr_t)page_start(page);
    return offset < (size_t)page->carved * page->block_size && offset % page->block_size == 0;
}

void verify_free_block(const void *block) {
    if (block_next(block) && !is_block_of(page_of(block), block_next(block))) report_write_after_free(block, 0);
    verify_poison(block);
}

// Returns the list's length.
static int32_t verify_list(const struct page *page, const struct free_block *first) {
    REQUIRE(page, !first || is_block_of(page, first));
    int32_t length = 0;
    for (const struct free_block *block = first; block; block = block_next(block), length++) {
        REQUIRE(block, length < page->carved); // or the list is a circle
        verify_free_block(block);
    }
    return length;
}

static int32_t verify_chain(const struct page *page, const struct chain *chain, int32_t count) {
    if (page_state(page) == PAGE_NURSERY) return count;
    REQUIRE(page, verify_list(page, chain->first) == count);
    REQUIRE(page, !count || (is_block_of(page, chain->last) && !block_next(chain->last)));
    return count;
}

// Skips the blocks of the nursery, which come first.
static const struct free_block *ready_in_current_page(const struct thread_heap *heap, size_t size_class) {
    const struct free_block *block = heap->ready[size_class];
    for (int seen = 0; block && page_of(block) == heap->nursery; block = block_next(block), seen++)
        REQUIRE(block, nursery_header(block)->size_class == size_class && seen < heap->nursery_blocks[size_class]);
    return block;
}

// Returns how many blocks are free.
static int32_t verify_own_page(const struct thread_heap *heap, const struct page *page) {
    size_t size_class = page->block_size / HEAP_GRANULE;
    REQUIRE(page, size_class > 0 && size_class < HEAP_SIZE_CLASSES);
    REQUIRE(page, page->capacity == (page_end(page) - page_start(page)) / page->block_size);
    REQUIRE(page, page->carved <= page->capacity);

    enum page_state state = page_state(page);
    REQUIRE(page, state >= PAGE_CURRENT && (state == PAGE_CURRENT) == (heap->current[size_class] == page));
    REQUIRE(page, link_is_listed(&page->link) == (state == PAGE_PARTIAL));
    REQUIRE(page, link_is_listed(&page->inbox_link) == (page->returned_count > 0));

    int32_t free_blocks = verify_list(page, page->free), live = page->carved - free_blocks;
    int32_t ready = state == PAGE_CURRENT ? verify_list(page, ready_in_current_page(heap, size_class)) : 0;
    int32_t returned = verify_chain(page, &page->returned, page->returned_count);
    REQUIRE(page, page->live == live && ready + returned <= live);
    REQUIRE(page, page->attend_at == page_attend_at(page));
    return free_blocks + ready + returned;
}

// Other threads' pages are theirs to change at any time, and are left to them.
static size_t verify_segment_locked(const struct thread_heap *heap, const struct segment *segment) {
    lock_assert_held(locks.page_lock);
    size_t seen = SEGMENT_PAGES, clean_pages = 0;
    REQUIRE(segment, segment_contains(segment));
    for (size_t i = 0; i < SEGMENT_PAGES; i++) {
        const struct page *page = &segment->pages[i];
        uintptr_t owner = segment->owners[i];
        if (!owner) {
            REQUIRE(page, page_state(page) <= PAGE_DIRTY && link_is_listed(&page->link));
            REQUIRE(page, !page->carved && !page->returned_count);
            clean_pages += page_state(page) == PAGE_CLEAN;
        } else if (owner == (uintptr_t)heap) {
            seen += (size_t)verify_own_page(heap, page);
        }
    }
    REQUIRE(segment, segment->clean_pages == clean_pages);
    return seen;
}

size_t verify_this_heap(void) {
    const struct thread_heap *heap = heap_thread.heap;
    size_t seen = 0;
    for (const struct outbox *outbox = heap->outboxes; outbox < heap->outboxes + OUTBOXES; outbox++)
        if (outbox->count) seen += (size_t)verify_chain(page_of(outbox->chain.first), &outbox->chain, outbox->count);

    lock_acquire(thread_heap_inbox_lock(heap));
    lock_acquire(locks.page_lock);
    for (struct segment *segment = NULL; (segment = segment_next_locked(segment));)
        seen += verify_segment_locked(heap, segment);
    lock_release(locks.page_lock);
    lock_release(thread_heap_inbox_lock(heap));
    return seen;
}
