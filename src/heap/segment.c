// Empty pages go back to the OS, but for a reserve. The reserve starts small, so that one burst of objects leaves
// little behind, and grows each time that a page has to be faulted in again, so that repeated bursts stop paying.
// A nursery has no part in the reserve: most of it is never touched, and a page from there would be resident
// throughout.
#include "heap/segment.h"

#include "base/lock.h"
#include "base/os.h"

#include <stdlib.h>

enum { RESERVE_AT_FIRST = (2 << 20) / HEAP_PAGE_SIZE, RESERVE_AT_MOST = (32 << 20) / HEAP_PAGE_SIZE };

// Under page_lock.
static struct link *segments, *clean_pages, *dirty_pages;
static size_t dirty_count, reserve = RESERVE_AT_FIRST;
static size_t purged_count; // pages given back and not yet needed again

// One flag for each segment-sized piece of a 48-bit address space, in two levels. Read without the lock.
enum { ADDRESS_BITS = 48, LEAF_SIZE = 1 << 13, LEAF_COUNT = (1ULL << (ADDRESS_BITS - SEGMENT_SHIFT)) / LEAF_SIZE };
static atomic_bool *_Atomic segment_map[LEAF_COUNT];

bool segment_contains(const void *address) {
    uintptr_t number = (uintptr_t)address >> SEGMENT_SHIFT;
    if (number / LEAF_SIZE >= LEAF_COUNT) return false;
    atomic_bool *leaf = atomic_load_explicit(&segment_map[number / LEAF_SIZE], memory_order_acquire);
    return leaf && atomic_load_explicit(&leaf[number % LEAF_SIZE], memory_order_relaxed);
}

static bool mark_in_map(const struct segment *segment, bool present) {
    uintptr_t number = (uintptr_t)segment >> SEGMENT_SHIFT;
    atomic_bool *leaf = segment_map[number / LEAF_SIZE];
    if (!leaf) segment_map[number / LEAF_SIZE] = leaf = calloc(LEAF_SIZE, sizeof *leaf);
    if (leaf) leaf[number % LEAF_SIZE] = present;
    return leaf;
}

static bool segment_create(void) {
    struct segment *segment = os_map_aligned(SEGMENT_SIZE);
    if (!segment) return false;
    if (!mark_in_map(segment, true)) {
        os_unmap(segment, SEGMENT_SIZE);
        return false;
    }
    list_push(&segments, &segment->link);
    for (size_t i = SEGMENT_PAGES; i-- > 0;) list_push(&clean_pages, &segment->pages[i].link);
    segment->clean_pages = SEGMENT_PAGES;
    return true;
}

static void segment_destroy(struct segment *segment) {
    for (size_t i = 0; i < SEGMENT_PAGES; i++) list_remove(&segment->pages[i].link);
    list_remove(&segment->link);
    mark_in_map(segment, false);
    os_unmap(segment, SEGMENT_SIZE);
}

static struct page *take_clean_page(void) {
    if (!clean_pages && !segment_create()) return NULL;
    struct page *page = LINK_OWNER(clean_pages, struct page, link);
    segment_of(page)->clean_pages--;
    return page;
}

static struct page *take_unused_page(void) {
    if (dirty_pages) {
        dirty_count--;
        return LINK_OWNER(dirty_pages, struct page, link);
    }
    if (purged_count > 0) {
        purged_count--;
        if (reserve < RESERVE_AT_MOST) reserve++;
    }
    return take_clean_page();
}

static struct page *put_to_use(struct page *page, enum page_state state, size_t block_size, uintptr_t owner) {
    if (!page) return NULL;
    list_remove(&page->link);
    page->free = NULL;
    page->block_size = (uint32_t)block_size;
    page->capacity = (int32_t)((size_t)(page_end(page) - page_start(page)) / block_size);
    page_set_count(&page->live, 0);
    page_set_state(page, state);
    atomic_store_explicit(owner_of(page_start(page)), owner, memory_order_release);
    return page;
}

struct page *segment_take_page(size_t block_size, const struct thread_heap *owner) {
    HOLD(locks.page_lock);
    return put_to_use(take_unused_page(), PAGE_CURRENT, block_size, (uintptr_t)owner);
}

struct page *segment_take_nursery(const struct thread_heap *owner) {
    HOLD(locks.page_lock);
    return put_to_use(take_clean_page(), PAGE_NURSERY, HEAP_GRANULE, (uintptr_t)owner + OWNER_NURSERY);
}

static void purge(struct page *page) {
    struct segment *segment = segment_of(page);
    purged_count += page_state(page) != PAGE_NURSERY;
    page_set_state(page, PAGE_CLEAN);
    list_push(&clean_pages, &page->link);
    if (++segment->clean_pages == SEGMENT_PAGES)
        segment_destroy(segment);
    else
        os_purge(page_start(page), (size_t)(page_end(page) - page_start(page)));
}

void segment_return_page(struct page *page) {
    HOLD(locks.page_lock);
    atomic_store_explicit(owner_of(page_start(page)), 0, memory_order_relaxed);
    page_set_count(&page->carved, 0);
    if (dirty_count < reserve && page_state(page) != PAGE_NURSERY) {
        page_set_state(page, PAGE_DIRTY);
        list_push(&dirty_pages, &page->link);
        dirty_count++;
    } else {
        purge(page);
    }
}

struct segment *segment_next_locked(struct segment *previous) {
    lock_assert_held(locks.page_lock);
    struct link *link = previous ? previous->link.next : segments;
    return link ? LINK_OWNER(link, struct segment, link) : NULL;
}
