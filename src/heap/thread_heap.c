// The life of a page within a thread heap.
//
// A page counts as live every block that is not on its own free list. That includes those that are ready to hand out,
// so allocation has nothing to count. It also includes those that other threads have freed. They gather in the freeing
// thread's outbox, are returned to the page a chain at a time, and stay there until the owner collects them.
//
// A page is empty when all of its live blocks have been returned. Whichever thread brings that about gives the page
// back, so the owner need not be awake. One number, attend_at, tells the owner's free when to take the slow path:
//
//   PAGE_CURRENT   never
//   PAGE_FULL      when it is worth a visit, and becomes partial, or when it is empty
//   PAGE_PARTIAL   when it is empty
//
// If the owner and another thread free the last two blocks at the same instant, both may miss that. The page is in the
// inbox then, and goes back when the owner next collects.
#include "heap/thread_heap.h"

#include "heap/debug.h"
#include "heap/nursery.h"
#include "heap/private.h"
#include "heap/segment.h"

#include <string.h>

enum { CARVE_BYTES = 4096, BLOCKS_WORTH_A_REFILL = 64 };

static size_t size_class_of(const struct page *page) { return page->block_size / HEAP_GRANULE; }

// Pages that fill and empty

static void release_locked(struct thread_heap *heap, struct page *page) {
    lock_assert_held(thread_heap_inbox_lock(heap));
    if (link_is_listed(&page->link)) list_remove(&page->link);
    if (link_is_listed(&page->inbox_link)) list_remove(&page->inbox_link);
    page->returned = (struct chain){0};
    page_set_count(&page->returned_count, 0);
    private_close_page(heap, page);
    segment_return_page(page);
}

// After a change to a page's counts or state. Returns false if the page is gone.
static bool settle_locked(struct thread_heap *heap, struct page *page) {
    lock_assert_held(thread_heap_inbox_lock(heap));
    if (page_state(page) != PAGE_FULL && page_state(page) != PAGE_PARTIAL) return true;
    int32_t returned = page_count(&page->returned_count);
    int32_t live = atomic_load_explicit(&page->live, memory_order_acquire);
    if (live <= returned) {
        release_locked(heap, page);
        return false;
    }
    if (page_state(page) == PAGE_FULL && live <= page_live_worth_a_visit(page)) {
        page_set_state(page, PAGE_PARTIAL);
        list_push(&heap->partial[size_class_of(page)], &page->link);
    }
    page_set_count(&page->attend_at, page_attend_at(page));
    return true;
}

static void push_free(struct page *page, struct chain chain, int32_t count) {
    block_link(chain.last, page->free);
    page->free = chain.first;
    page_set_count(&page->live, page_count(&page->live) - count);
}

void thread_heap_free_slow(void *block) {
    struct thread_heap *heap = heap_thread.heap;
    HOLD(thread_heap_inbox_lock(heap));
    push_free(page_of(block), (struct chain){block, block}, 1);
    settle_locked(heap, page_of(block));
}
EXPORT_TO_COPIES(thread_heap_free_slow);

// Frees from other threads

// For the heap's own thread, or for any while it is orphaned.
static void collect_inbox_locked(struct thread_heap *heap) {
    lock_assert_held(thread_heap_inbox_lock(heap));
    atomic_store_explicit(&heap->has_mail, false, memory_order_relaxed);
    while (heap->inbox) {
        struct page *page = LINK_OWNER(heap->inbox, struct page, inbox_link);
        list_remove(&page->inbox_link);
        struct chain returned = page->returned;
        int32_t count = page_count(&page->returned_count);
        page->returned = (struct chain){0};
        page_set_count(&page->returned_count, 0);
        if (page == heap->nursery) {
            nursery_collect(heap, returned.first);
            if (heap->orphaned) nursery_release_if_empty(heap);
        } else {
            push_free(page, returned, count);
            settle_locked(heap, page);
        }
    }
}

static void deliver(struct outbox *outbox) {
    if (!outbox->count) return;
    struct chain chain = outbox->chain;
    struct page *page = page_of(chain.first);
    struct thread_heap *heap = thread_heap_in(atomic_load_explicit(owner_of(chain.first), memory_order_relaxed));
    if (!heap) fatal("double free of %p or a block near it; RUSSET_HEAP=debug stops at once", (void *)chain.first);

    HOLD(thread_heap_inbox_lock(heap));
    block_link(chain.last, page->returned.first);
    if (!page->returned.first) {
        page->returned.last = chain.last;
        list_push(&heap->inbox, &page->inbox_link);
    }
    page->returned.first = chain.first;
    page_set_count(&page->returned_count, page_count(&page->returned_count) + outbox->count);
    *outbox = (struct outbox){0};

    if (heap->orphaned)
        collect_inbox_locked(heap);
    else if (settle_locked(heap, page))
        atomic_store_explicit(&heap->has_mail, true, memory_order_relaxed);
}

// Where a page's outbox is looked for first.
static struct outbox *home_outbox(struct thread_heap *heap, const void *block) {
    return &heap->outboxes[page_index_of(block) % OUTBOXES];
}

// The page that has the place moves to another. Were it delivered instead, two pages that want one place would take
// the lock for every block.
static struct outbox *vacate_home_outbox(struct thread_heap *heap, const void *block) {
    struct outbox *home = home_outbox(heap, block);
    if (!home->count) return home;
    struct outbox *other = &heap->outboxes[heap->outboxes_vacated++ % OUTBOXES];
    deliver(other);
    *other = *home;
    return home;
}

static NOINLINE void start_outbox(void *block) {
    struct outbox alone;
    bool has_heap = thread_has_heap() || thread_heap_adopt();
    struct outbox *outbox = has_heap ? vacate_home_outbox(heap_thread.heap, block) : &alone;
    const struct page *page = page_of(block);
    block_link(block, NULL);
    *outbox = (struct outbox){{block, block}, 1, page_count(&page->live) - page_count(&page->returned_count)};
    if (!has_heap || outbox->enough <= 1) deliver(outbox);
}

static bool outbox_takes(const struct outbox *outbox, const void *block) {
    return ((uintptr_t)outbox->chain.first ^ (uintptr_t)block) < HEAP_PAGE_SIZE;
}

void thread_heap_free_foreign(void *block) {
    struct thread_heap *heap = heap_thread.heap;
    struct outbox *outbox = home_outbox(heap, block);
    for (size_t i = 0; slowpath(!outbox_takes(outbox, block)); i++) {
        if (i == OUTBOXES) {
            start_outbox(block);
            return;
        }
        outbox = &heap->outboxes[i];
    }
    block_link(block, outbox->chain.first);
    outbox->chain.first = block;
    if (slowpath(++outbox->count == outbox->enough)) deliver(outbox);
}
EXPORT_TO_COPIES(thread_heap_free_foreign);

// Allocation

static void retire_current_locked(struct thread_heap *heap, size_t size_class) {
    struct page *page = heap->current[size_class];
    if (!page) return;
    heap->current[size_class] = NULL;
    page_set_state(page, PAGE_FULL);
    settle_locked(heap, page);
}

// Links up a little more of the page, so that memory is touched only as it is needed.
static bool carve(struct page *page) {
    int32_t carved = page_count(&page->carved);
    if (carved == page->capacity) return false;
    size_t size = page->block_size;
    int32_t count = (int32_t)(CARVE_BYTES / size);
    if (count > page->capacity - carved) count = page->capacity - carved;

    char *block = page_start(page) + (size_t)carved * size;
    if (slowpath(options.debug_heap)) memset(block, DEBUG_POISON, (size_t)count * size);
    struct free_block *first = (struct free_block *)block;
    for (int32_t i = 1; i < count; i++, block += size)
        block_link((struct free_block *)block, (struct free_block *)(block + size));
    block_link((struct free_block *)block, page->free);
    page->free = first;
    // Pairs with the load in a walk: it sees links here, not what an earlier use of the page left.
    atomic_store_explicit(&page->carved, carved + count, memory_order_release);
    return true;
}

// Makes the current page's free blocks ready. False if it has too few to be worth it.
static bool refill(struct thread_heap *heap, size_t size_class) {
    struct page *page = heap->current[size_class];
    int32_t free_blocks = page_count(&page->carved) - page_count(&page->live);
    bool few = free_blocks < BLOCKS_WORTH_A_REFILL && free_blocks < page->capacity - page_live_worth_a_visit(page);
    if (few && !carve(page)) return false;
    heap->ready[size_class] = page->free;
    page->free = NULL;
    page_set_count(&page->live, page_count(&page->carved));
    return true;
}

static struct page *next_partial_page(struct thread_heap *heap, size_t size_class) {
    HOLD(thread_heap_inbox_lock(heap));
    retire_current_locked(heap, size_class);
    if (!heap->partial[size_class]) return NULL;
    struct page *page = LINK_OWNER(heap->partial[size_class], struct page, link);
    list_remove(&page->link);
    page_set_state(page, PAGE_CURRENT);
    return page;
}

// False when memory has run out.
static bool change_current_page(struct thread_heap *heap, size_t size_class) {
    struct page *page = next_partial_page(heap, size_class);
    if (!page) {
        if (!(page = segment_take_page(size_class * HEAP_GRANULE, heap))) return false;
        private_open_page(heap, page);
    }
    page_set_count(&page->attend_at, page_attend_at(page));
    heap->current[size_class] = page;
    return true;
}

void *thread_heap_take_slow(size_t size_class) {
    if (!thread_has_heap() && !thread_heap_adopt()) return NULL;
    struct thread_heap *heap = heap_thread.heap;
    if (atomic_load_explicit(&heap->has_mail, memory_order_relaxed)) {
        HOLD(thread_heap_inbox_lock(heap));
        collect_inbox_locked(heap);
    }

    // An adopted heap may have blocks of its nursery ready, and so may the mail.
    if (!heap->ready[size_class] && (heap->current[size_class] || !nursery_grow(heap, size_class)))
        while (!heap->current[size_class] || !refill(heap, size_class))
            if (!change_current_page(heap, size_class)) return NULL;
    return thread_heap_try_take(size_class);
}

// The end of a thread

static void put_back_ready_blocks(struct thread_heap *heap, size_t size_class) {
    struct free_block *block = heap->ready[size_class];
    heap->ready[size_class] = NULL;
    for (struct free_block *next; block; block = next) {
        next = block_next(block);
        if (page_of(block) == heap->nursery)
            thread_heap_make_ready(heap, size_class, block);
        else
            push_free(page_of(block), (struct chain){block, block}, 1);
    }
}

void thread_heap_orphan(struct thread_heap *heap) {
    for (size_t i = 0; i < OUTBOXES; i++) deliver(&heap->outboxes[i]);
    HOLD(thread_heap_inbox_lock(heap));
    collect_inbox_locked(heap);
    for (size_t size_class = 0; size_class < HEAP_SIZE_CLASSES; size_class++) {
        put_back_ready_blocks(heap, size_class);
        retire_current_locked(heap, size_class);
    }
    nursery_release_if_empty(heap);
    heap->orphaned = true;
}
