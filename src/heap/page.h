// How the object heap lays out memory.
//
// A segment is 4 MiB, aligned to its size, and cut into pages of 64 KiB. A page in use belongs to one thread and holds
// blocks of one size. The descriptors of the pages stand together at the front of the segment, so a block has no header
// and its address alone leads to its size and its owner.
//
// A free block's first word links it to another free block, or is NULL. No live block begins like that, which is how
// the heap can be walked.
#pragma once

#include "base/hints.h"
#include "base/list.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    HEAP_GRANULE = 16,
    HEAP_SMALL_MAX = 4096,
    HEAP_SIZE_CLASSES = HEAP_SMALL_MAX / HEAP_GRANULE + 1, // a size class is a size in granules; 0 is unused
    HEAP_PAGE_SIZE = 64 << 10,
    SEGMENT_SHIFT = 22,
    SEGMENT_SIZE = 1 << SEGMENT_SHIFT,
    SEGMENT_PAGES = SEGMENT_SIZE / HEAP_PAGE_SIZE,
};

struct free_block {
    struct free_block *_Atomic next; // atomic only because a walk may read it at any time
};

static inline struct free_block *block_next(const struct free_block *block) {
    return atomic_load_explicit(&block->next, memory_order_relaxed);
}

static inline void block_link(struct free_block *block, struct free_block *next) {
    atomic_store_explicit(&block->next, next, memory_order_relaxed);
}

// Free blocks of one page, on their way back to its owner.
struct chain {
    struct free_block *first, *last;
    int32_t count;
};

enum page_state {
    PAGE_CLEAN,   // unused, and holds no memory
    PAGE_DIRTY,   // unused, but still resident
    PAGE_CURRENT, // its owner allocates from it
    PAGE_PARTIAL, // in its owner's list of pages with room
    PAGE_FULL,    // in no list: a free finds it by address
};

struct page {
    // The owner's, or under page_lock while there is none.
    _Alignas(CACHE_LINE) struct free_block *free;
    int32_t countdown; // frees until the page needs attention; thread_heap.c says what that means in each state
    uint32_t block_size;
    int32_t capacity;
    _Atomic int32_t carved; // how many blocks have been on a free list; the rest are untouched
    _Atomic enum page_state state;
    _Atomic int32_t awaited; // of a full page, the blocks that were live when its owner last counted; otherwise 0
    struct link link;

    // Under the owner's inbox lock.
    _Alignas(CACHE_LINE) struct chain returned;
    struct link inbox_link;
};

// A page's owner is the address of a thread heap, with these in its low bits. See private.h.
enum { OWNER_SHARING = 1, OWNER_SHARED = 2, OWNER_FLAGS = 3 };

struct segment {
    struct page pages[SEGMENT_PAGES];
    // Apart from the descriptors, because every thread reads these while an owner keeps writing those.
    // They change under page_lock.
    _Atomic uintptr_t owners[SEGMENT_PAGES];
    struct link link;
    unsigned clean_pages;
};

static inline struct segment *segment_of(const void *address) {
    return (struct segment *)((uintptr_t)address & ~(uintptr_t)(SEGMENT_SIZE - 1));
}

static inline size_t page_index_of(const void *block) { return (uintptr_t)block / HEAP_PAGE_SIZE % SEGMENT_PAGES; }
static inline struct page *page_of(const void *block) { return &segment_of(block)->pages[page_index_of(block)]; }
static inline _Atomic uintptr_t *owner_of(const void *block) {
    return &segment_of(block)->owners[page_index_of(block)];
}

static inline size_t page_index(const struct page *page) { return (size_t)(page - segment_of(page)->pages); }

static inline char *page_end(const struct page *page) {
    return (char *)segment_of(page) + (page_index(page) + 1) * HEAP_PAGE_SIZE;
}

// The first page of a segment is shorter by the segment's header.
static inline char *page_start(const struct page *page) {
    return page_index(page) ? page_end(page) - HEAP_PAGE_SIZE : (char *)(segment_of(page) + 1);
}

// A full page is not offered again for the sake of one block, or a thread would hop between pages.
static inline int32_t page_frees_worth_a_visit(const struct page *page) { return page->capacity / 8; }

static inline enum page_state page_state(const struct page *page) {
    return atomic_load_explicit(&page->state, memory_order_acquire);
}

static inline void page_set_state(struct page *page, enum page_state state) {
    atomic_store_explicit(&page->state, state, memory_order_release);
}
