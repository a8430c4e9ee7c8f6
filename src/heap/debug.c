// A table says which blocks are live. A freed block is filled with poison, and waits in quarantine before it is really
// freed, so that a second free or a late write finds it unused. Meanwhile it keeps its first word, which lets a second
// object_dispose get as far as the heap.
#include "heap/debug.h"

#include "base/lock.h"
#include "base/table.h"
#include "heap/thread_heap.h"
#include "heap/verify.h"

#include <string.h>

enum { QUARANTINE = 1024, FREES_BETWEEN_VERIFYING = 1024 };

// Under debug_heap_lock.
static struct table live;
static void *quarantine[QUARANTINE];
static size_t oldest;

static _Thread_local size_t frees_until_verifying;

static bool note_live(const void *block) {
    HOLD(locks.debug_heap_lock);
    if (table_find(&live, table_disguise(block))) fatal("the heap is corrupt: %p is both in use and free", block);
    return table_try_reserve(&live, 1) && table_insert(&live, table_disguise(block));
}

void *debug_take(size_t size_class) {
    void *block = thread_heap_take(size_class);
    if (!block) return NULL;
    verify_free_block(block);
    if (note_live(block)) return block;
    thread_heap_free(block);
    return NULL;
}

static _Noreturn void refuse_free(const void *address) {
    const struct page *page = page_of(address);
    const char *start = page_start(page);
    if ((const char *)address < start || !page->block_size) fatal("invalid free of %p: it is in no block", address);
    size_t offset = (size_t)((const char *)address - start) % page->block_size;
    if (offset) fatal("invalid free of %p: it is %zu bytes into a block of %u", address, offset, page->block_size);
    fatal("double free of %p, a block of %u bytes; NSZombieEnabled=YES tells where an object died", address,
          page->block_size);
}

// Returns the block that has waited longest, or NULL while there is room.
static void *put_in_quarantine(void *block) {
    HOLD(locks.debug_heap_lock);
    struct table_entry *entry = table_find(&live, table_disguise(block));
    if (!entry) refuse_free(block);
    table_remove(&live, entry);
    memset((struct free_block *)block + 1, DEBUG_POISON, page_of(block)->block_size - sizeof(struct free_block));

    void *released = quarantine[oldest];
    quarantine[oldest] = block;
    oldest = (oldest + 1) % QUARANTINE;
    return released;
}

void debug_free(void *block) {
    void *released = put_in_quarantine(block);
    if (released) {
        verify_poison(released);
        thread_heap_free(released);
    }
    // The more there is to verify, the longer the wait, so the cost of a free stays level.
    if (frees_until_verifying-- == 0) frees_until_verifying = FREES_BETWEEN_VERIFYING + verify_this_heap();
}

void debug_walk(void (*visit)(void *block, size_t size, void *context), void *context) {
    HOLD(locks.debug_heap_lock);
    TABLE_FOR_EACH(entry, &live) {
        void *block = table_undisguise(entry->key);
        visit(block, page_of(block)->block_size, context);
    }
}

// A short program may end with its only damaged block still waiting.
static __attribute__((destructor)) void verify_at_exit(void) {
    if (!options.debug_heap) return;
    verify_this_heap();
    HOLD(locks.debug_heap_lock);
    for (size_t i = 0; i < QUARANTINE; i++)
        if (quarantine[i]) verify_poison(quarantine[i]);
}
