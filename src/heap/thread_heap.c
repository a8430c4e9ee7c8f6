// The life of a page within a thread heap.
//
// One counter lets a free ask a single question, whatever state the page is in:
//
//   PAGE_CURRENT   live blocks + 1                   never reaches zero
//   PAGE_FULL      frees until it is worth a visit   then it becomes partial
//   PAGE_PARTIAL   live blocks                       then it is empty, and goes back to the pool
//
// Blocks that are ready to hand out count as live already, so allocation has nothing to count. So does a block freed by
// another thread, until its owner has collected it. Such blocks gather in the freeing thread's outbox, and go to the
// owner's inbox a chain at a time.
#include "heap/thread_heap.h"

#include "base/lock.h"
#include "base/thread.h"
#include "heap/debug.h"
#include "heap/private.h"
#include "heap/segment.h"

#include <stdlib.h>
#include <string.h>

enum { CARVE_BYTES = 4096, BLOCKS_WORTH_A_REFILL = 64 };

static struct thread_heap no_heap;

_Thread_local struct heap_thread heap_thread = {.heap = &no_heap};

static struct thread_heap *all_heaps, *orphans; // under thread_heaps_lock

// Release and acquire: whoever finds that all the awaited blocks are back takes the page from its owner.
static int32_t awaited(const struct page *page) { return atomic_load_explicit(&page->awaited, memory_order_acquire); }
static void await(struct page *page, int32_t blocks) {
    atomic_store_explicit(&page->awaited, blocks, memory_order_release);
}

static void release_page(struct thread_heap *heap, struct page *page) {
    private_note_page_emptied(heap, segment_return_page(page));
}

// For a countdown that has run out, perhaps by more than one.
static void attend(struct thread_heap *heap, struct page *page) {
    if (page_state(page) == PAGE_FULL) {
        page->countdown += page->capacity - page_frees_worth_a_visit(page);
        await(page, 0);
        page_set_state(page, PAGE_PARTIAL);
        list_push(&heap->partial[page->block_size / HEAP_GRANULE], &page->link);
    }
    invariant(page_state(page) == PAGE_PARTIAL && page->countdown >= 0);
    if (page->countdown > 0) return;
    list_remove(&page->link);
    release_page(heap, page);
}

void thread_heap_attend(struct page *page) { attend(heap_thread.heap, page); }

// Frees from other threads

static void collect_inbox_locked(struct thread_heap *heap) {
    lock_assert_held(thread_heap_inbox_lock(heap));
    atomic_store_explicit(&heap->has_mail, false, memory_order_relaxed);
    while (heap->inbox) {
        struct page *page = LINK_OWNER(heap->inbox, struct page, inbox_link);
        list_remove(&page->inbox_link);
        block_link(page->returned.last, page->free);
        page->free = page->returned.first;
        page->countdown -= page->returned.count;
        if (page_state(page) == PAGE_FULL) await(page, awaited(page) - page->returned.count);
        page->returned = (struct chain){0};
        if (page->countdown <= 0) attend(heap, page);
    }
}

static void deliver(struct chain *chain) {
    if (!chain->count) return;
    struct page *page = page_of(chain->first);
    struct thread_heap *heap = thread_heap_in(atomic_load_explicit(owner_of(chain->first), memory_order_relaxed));
    if (!heap) fatal("double free of %p or a block near it; RUSSET_HEAP=debug stops at once", (void *)chain->first);

    HOLD(thread_heap_inbox_lock(heap));
    block_link(chain->last, page->returned.first);
    if (!page->returned.count) {
        page->returned.last = chain->last;
        list_push(&heap->inbox, &page->inbox_link);
    }
    page->returned.first = chain->first;
    page->returned.count += chain->count;
    *chain = (struct chain){0};

    if (heap->orphaned) {
        collect_inbox_locked(heap);
    } else if (page->returned.count == awaited(page)) {
        // The owner has no way left to reach this page, so it need not wake up for the memory to be reused.
        list_remove(&page->inbox_link);
        page->returned = (struct chain){0};
        await(page, 0);
        release_page(heap, page);
    } else {
        atomic_store_explicit(&heap->has_mail, true, memory_order_relaxed);
    }
}

// Threads that come and go

static void retire_current_page(struct thread_heap *heap, size_t size_class) {
    struct page *page = heap->current[size_class];
    if (!page) return;
    for (struct free_block *block; (block = heap->ready[size_class]); page->countdown--) {
        heap->ready[size_class] = block_next(block);
        block_link(block, page->free);
        page->free = block;
    }
    heap->current[size_class] = NULL;
    page_set_state(page, PAGE_PARTIAL);
    list_push(&heap->partial[size_class], &page->link);
    if (--page->countdown == 0) attend(heap, page);
}

static void orphan_this_heap(void) {
    struct thread_heap *heap = heap_thread.heap;
    heap_thread.heap = &no_heap;
    heap_thread.exiting = true;
    private_set_flag(heap, NULL);
    for (size_t i = 0; i < OUTBOXES; i++) deliver(&heap->outboxes[i]);
    for (size_t size_class = 0; size_class < HEAP_SIZE_CLASSES; size_class++) retire_current_page(heap, size_class);

    HOLD(locks.thread_heaps_lock);
    lock_acquire(thread_heap_inbox_lock(heap));
    heap->orphaned = true;
    collect_inbox_locked(heap);
    lock_release(thread_heap_inbox_lock(heap));
    heap->next_orphan = orphans;
    orphans = heap;
}

static struct thread_heap *adopt_or_create(void) {
    HOLD(locks.thread_heaps_lock);
    struct thread_heap *heap = orphans;
    if (heap) {
        orphans = heap->next_orphan;
        lock_acquire(thread_heap_inbox_lock(heap));
        heap->orphaned = false;
        lock_release(thread_heap_inbox_lock(heap));
        return heap;
    }
    heap = aligned_alloc(_Alignof(struct thread_heap), sizeof *heap);
    if (!heap) return NULL;
    *heap = (struct thread_heap){.next = all_heaps};
    return all_heaps = heap;
}

static bool ensure_this_heap(void) {
    if (fastpath(heap_thread.heap != &no_heap)) return true;
    struct thread_heap *heap = adopt_or_create();
    if (!heap) return false;
    private_set_flag(heap, &heap_thread.in_private_section);
    heap_thread.heap = heap;
    if (!heap_thread.exiting) thread_on_exit(THREAD_EXIT_HEAP, orphan_this_heap);
    return true;
}

// The other threads are gone, perhaps halfway through a free, so their heaps are never adopted. Their objects stay
// usable, and a page of theirs comes back if all of it is freed.
void thread_heap_after_fork(void) {
    for (struct thread_heap *heap = all_heaps; heap; heap = heap->next)
        if (heap != heap_thread.heap) private_set_flag(heap, NULL);
}

static void chain_push(struct chain *chain, struct free_block *block) {
    block_link(block, chain->first);
    if (!chain->count++) chain->last = block;
    chain->first = block;
}

static NOINLINE void free_foreign_slow(void *block) {
    struct chain alone = {0};
    bool has_heap = !heap_thread.exiting && ensure_this_heap();
    struct chain *outbox = has_heap ? &heap_thread.heap->outboxes[page_index_of(block) % OUTBOXES] : &alone;
    deliver(outbox);
    chain_push(outbox, block);
    deliver(&alone);
}

void thread_heap_free_foreign(void *block) {
    struct chain *outbox = &heap_thread.heap->outboxes[page_index_of(block) % OUTBOXES];
    if (fastpath(((uintptr_t)outbox->first ^ (uintptr_t)block) < HEAP_PAGE_SIZE))
        chain_push(outbox, block);
    else
        free_foreign_slow(block);
}

// Allocation

// Links up a little more of the page, so that memory is touched only as it is needed.
static bool carve(struct page *page) {
    int32_t carved = atomic_load_explicit(&page->carved, memory_order_relaxed);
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

// NULL when memory has run out.
static struct page *next_page(struct thread_heap *heap, size_t size_class) {
    if (heap->partial[size_class]) {
        struct page *page = LINK_OWNER(heap->partial[size_class], struct page, link);
        list_remove(&page->link);
        page_set_state(page, PAGE_CURRENT);
        page->countdown++;
        return page;
    }
    struct page *page = segment_take_page(size_class * HEAP_GRANULE, private_owner_for_new_page(heap));
    if (page) page->countdown = 1;
    return page;
}

// Makes the current page's free blocks ready. If it has too few to be worth it, it is full, and this returns false.
static bool refill(struct thread_heap *heap, size_t size_class) {
    struct page *page = heap->current[size_class];
    int32_t free_blocks = page->carved + 1 - page->countdown;
    if (free_blocks < BLOCKS_WORTH_A_REFILL && free_blocks < page_frees_worth_a_visit(page) && !carve(page)) {
        page->countdown = page_frees_worth_a_visit(page) - free_blocks;
        page_set_state(page, PAGE_FULL);
        await(page, page->capacity - free_blocks); // the last touch: from here on, deliver may release it
        return false;
    }
    heap->ready[size_class] = page->free;
    page->free = NULL;
    page->countdown = page->carved + 1;
    return true;
}

static void *refill_and_take(struct thread_heap *heap, size_t size_class) {
    if (atomic_load_explicit(&heap->has_mail, memory_order_relaxed)) {
        HOLD(thread_heap_inbox_lock(heap));
        collect_inbox_locked(heap);
    }

    while (!heap->current[size_class] || !refill(heap, size_class))
        if (!(heap->current[size_class] = next_page(heap, size_class))) return NULL;
    return thread_heap_try_take(size_class);
}

void *thread_heap_take_slow(size_t size_class) {
    if (!ensure_this_heap()) return NULL;
    void *block = refill_and_take(heap_thread.heap, size_class);
    // The C library runs only so many rounds of thread destructors, and this may be the last. A heap kept now could be
    // lost for good, with a pointer into this thread's memory.
    if (slowpath(heap_thread.exiting)) orphan_this_heap();
    return block;
}
