// How the object heap lays out memory.
//
// A segment is 4 MiB, aligned to its size, and cut into pages of 64 KiB. A page in use belongs to one thread and holds
// blocks of one size. The descriptors of the pages stand together at the front of the segment, so a block has no header
// and its address alone leads to its size and its owner. The exception is one page for each thread, its nursery.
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
};

enum page_state {
    PAGE_CLEAN,   // unused, and holds no memory
    PAGE_DIRTY,   // unused, but still resident
    PAGE_CURRENT, // its owner allocates from it
    PAGE_PARTIAL, // in its owner's list of pages with room
    PAGE_FULL,    // in no list: a free finds it by address
    PAGE_NURSERY, // holds blocks of many sizes (nursery.h)
};

struct page {
    // The owner's, or under page_lock while there is none. thread_heap.c explains the counts.
    _Alignas(CACHE_LINE) struct free_block *free;
    _Atomic int32_t live;
    _Atomic int32_t carved; // how many blocks have been on a free list; the rest are untouched
    uint32_t block_size;
    int32_t capacity;

    // The rest change under the owner's inbox lock.
    _Atomic int32_t attend_at;
    _Atomic enum page_state state;
    struct link link;
    _Alignas(CACHE_LINE) struct chain returned;
    _Atomic int32_t returned_count;
    struct link inbox_link;

    atomic_bool was_taken; // it became private after it had been shared (private.c)
};

// A page's owner is the address of a thread heap, plus this if the page is its nursery.
enum { OWNER_NURSERY = 1 };

struct segment {
    struct page pages[SEGMENT_PAGES];
    // Apart from the descriptors, because every thread reads these while an owner keeps writing those.
    _Atomic uintptr_t owners[SEGMENT_PAGES]; // they change under page_lock
    _Atomic uintptr_t modes[SEGMENT_PAGES];  // private.h
    struct link link;
    unsigned clean_pages;
};

// What stands before each block of a nursery.
struct nursery_header {
    _Alignas(HEAP_GRANULE) size_t size_class;
};

static inline struct nursery_header *nursery_header(const void *block) { return (struct nursery_header *)block - 1; }

static inline struct segment *segment_of(const void *address) {
    return (struct segment *)((uintptr_t)address & ~(uintptr_t)(SEGMENT_SIZE - 1));
}

static inline size_t page_index_of(const void *block) { return (uintptr_t)block / HEAP_PAGE_SIZE % SEGMENT_PAGES; }
static inline struct page *page_of(const void *block) { return &segment_of(block)->pages[page_index_of(block)]; }
static inline _Atomic uintptr_t *owner_of(const void *block) {
    return &segment_of(block)->owners[page_index_of(block)];
}

static inline _Atomic uintptr_t *mode_of(const void *block) { return &segment_of(block)->modes[page_index_of(block)]; }

static inline size_t page_index(const struct page *page) { return (size_t)(page - segment_of(page)->pages); }

static inline char *page_end(const struct page *page) {
    return (char *)segment_of(page) + (page_index(page) + 1) * HEAP_PAGE_SIZE;
}

// The first page of a segment is shorter by the segment's header.
static inline char *page_start(const struct page *page) {
    return page_index(page) ? page_end(page) - HEAP_PAGE_SIZE : (char *)(segment_of(page) + 1);
}

// A full page is not offered again for the sake of one block, or a thread would hop between pages.
static inline int32_t page_live_worth_a_visit(const struct page *page) { return page->capacity - page->capacity / 8; }

// A count has one writer at a time, and is atomic for the sake of its readers.
static inline int32_t page_count(const _Atomic int32_t *count) {
    return atomic_load_explicit(count, memory_order_relaxed);
}
static inline void page_set_count(_Atomic int32_t *count, int32_t value) {
    atomic_store_explicit(count, value, memory_order_relaxed);
}

static inline enum page_state page_state(const struct page *page) {
    return atomic_load_explicit(&page->state, memory_order_acquire);
}

static inline void page_set_state(struct page *page, enum page_state state) {
    atomic_store_explicit(&page->state, state, memory_order_release);
}

// What attend_at should be.
static inline int32_t page_attend_at(const struct page *page) {
    if (page_state(page) == PAGE_CURRENT) return -1;
    int32_t returned = page_count(&page->returned_count), worth = page_live_worth_a_visit(page);
    return page_state(page) == PAGE_FULL && worth > returned ? worth : returned;
}
