// Sharing a page interrupts every running thread, so a thread whose pages keep being shared backs off in two ways: its
// next pages start out shared, twice as many each time, and its existing pages are shared a segment at a time. Each
// page that stays private to its end wins some trust back.
#include "heap/private.h"

#include "base/lock.h"
#include "base/options.h"
#include "base/os.h"

enum { SHARES_TOLERATED = 4, SHARES_AT_MOST = 14 };

static bool enabled;

void private_start_up(void) { enabled = !options.atomic_counts && !options.indirect_heap && os_barrier_enable(); }

// The two counters only steer a guess, so a lost update does no harm.
static unsigned peek(atomic_uint *counter) { return atomic_load_explicit(counter, memory_order_relaxed); }
static void poke(atomic_uint *counter, unsigned value) { atomic_store_explicit(counter, value, memory_order_relaxed); }

void private_set_flag(struct thread_heap *heap, atomic_bool *in_private_section) {
    HOLD(locks.page_lock);
    heap->in_private_section = in_private_section;
}

uintptr_t private_owner_for_new_page(struct thread_heap *heap) {
    unsigned ahead = peek(&heap->shared_ahead);
    if (ahead > 0) poke(&heap->shared_ahead, ahead - 1);
    return (uintptr_t)heap | (enabled && ahead == 0 ? 0 : OWNER_SHARED);
}

void private_note_page_emptied(struct thread_heap *heap, uintptr_t owner) {
    unsigned shares = peek(&heap->shares);
    if (!(owner & OWNER_SHARED) && shares > 0) poke(&heap->shares, shares - 1);
}

static void replace_owners(_Atomic uintptr_t *owners, size_t count, uintptr_t from, uintptr_t to) {
    for (size_t i = 0; i < count; i++)
        if (atomic_load_explicit(&owners[i], memory_order_relaxed) == from) atomic_store(&owners[i], to);
}

void private_share_slow(const void *block) {
    HOLD(locks.page_lock);
    uintptr_t owner = atomic_load_explicit(owner_of(block), memory_order_relaxed);
    if (owner & OWNER_SHARED) return;
    struct thread_heap *heap = (struct thread_heap *)owner;
    if (!heap) fatal("%p was retained or released after it was freed; NSZombieEnabled=YES tells where it died", block);

    unsigned shares = peek(&heap->shares);
    bool wary = shares >= SHARES_TOLERATED;
    if (shares < SHARES_AT_MOST) poke(&heap->shares, shares + 1);
    if (wary) poke(&heap->shared_ahead, 1U << (shares - SHARES_TOLERATED));

    _Atomic uintptr_t *owners = wary ? segment_of(block)->owners : owner_of(block);
    size_t count = wary ? SEGMENT_PAGES : 1;
    // Until the wait is over the page is neither private nor shared, and whoever wants it queues for page_lock.
    replace_owners(owners, count, owner, owner | OWNER_SHARING);
    if (heap->in_private_section) {
        os_barrier_all_threads();
        for (unsigned turn = 0; atomic_load_explicit(heap->in_private_section, memory_order_acquire); turn++)
            os_back_off(turn);
    }
    replace_owners(owners, count, owner | OWNER_SHARING, owner | OWNER_SHARED);
}
