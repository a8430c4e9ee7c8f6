// The life of a block on the heap: the copy that makes it, its count, and its death.
//
// It lives in the object heap like any object, and its count is updated as theirs are: with plain stores while its page
// is private to one thread, and atomically after that.
#include "language/block.h"

#include "abi/messenger.h"
#include "base/race.h"
#include "class/selector.h"
#include "class/tier.h"
#include "heap/heap.h"
#include "heap/private.h"
#include "object/dispose.h"
#include "object/life_hooks.h"

#include <Block.h>
#include <objc/runtime.h>

// A count that gets this far stays there.
#define COUNT_PINNED UINT32_MAX

// For a block with no references. It may be dying, or it may be a zombie, whose class wants to hear of this.
static NOINLINE void tell_if_zombie(struct block *block, SEL selector) {
    if (options.zombies && !block_is_heap_class(block->isa)) SEND(void, (id)block, selector);
}

// Like a weak compare-and-swap: on failure `expected` is the state to try again from.
static ALWAYS_INLINE bool try_update(struct block *block, uint64_t *expected, uint64_t desired) {
    bool in_page = *expected & BLOCK_IN_PAGE;
    if (fastpath(in_page) && fastpath(private_try_replace(&block->state, *expected, desired))) return true;
    bool is_last = block_count(desired) == 0 && !(*expected & BLOCK_NEEDS_DESTRUCT);
    if (in_page && is_last && private_try_replace_last(&block->state, *expected, desired)) return true;

    if (block_count(desired) < block_count(*expected)) race_release(block);
    bool updated = in_page ? private_replace_slow(&block->state, expected, desired)
                           : atomic_compare_exchange_weak_explicit(&block->state, expected, desired,
                                                                   memory_order_acq_rel, memory_order_relaxed);
    if (updated && block_count(desired) == 0) race_acquire(block);
    return updated;
}

static ALWAYS_INLINE bool try_retain(struct block *block) {
    uint64_t state = block_state(block);
    do {
        if (slowpath(block_count(state) == 0)) return false;
        if (slowpath(block_count(state) == COUNT_PINNED)) return true;
    } while (!try_update(block, &state, state + BLOCK_COUNT_ONE));
    return true;
}

// The shortcut for a retain or a release, which saves no registers.
static ALWAYS_INLINE bool try_update_privately(struct block *block, uint64_t state, uint64_t desired) {
    return fastpath(state & BLOCK_IN_PAGE) && fastpath(block_count(state) != 0 && block_count(state) != COUNT_PINNED) &&
           private_try_replace(&block->state, state, desired);
}

static NOINLINE struct block *block_retain_slow(struct block *block) {
    if (slowpath(!try_retain(block))) tell_if_zombie(block, SELECTOR(retain));
    return (struct block *)opaque((uintptr_t)block); // so that its caller makes a tail call
}

struct block *block_retain(struct block *block) {
    uint64_t state = block_state(block);
    return fastpath(try_update_privately(block, state, state + BLOCK_COUNT_ONE)) ? block : block_retain_slow(block);
}

// One update both sets the mark and reads the count, so the last release either sees the mark or has come before.
bool block_mark_for_destruct(struct block *block) {
    uint64_t state = block_state(block);
    while (!(state & BLOCK_NEEDS_DESTRUCT) && !try_update(block, &state, state | BLOCK_NEEDS_DESTRUCT)) {}
    return block_count(state) > 0;
}

static void free_unfinished(struct block *const *block) {
    if (slowpath(*block)) dispose_memory((id)*block);
}

// The helper retains what the block has captured. It runs C++ copy constructors too, so it may throw.
static ALWAYS_INLINE void copy_captures(struct block *copy, const struct block *original) {
    struct block *unfinished ON_SCOPE_EXIT(free_unfinished) = copy;
    original->descriptor->copy(copy, original);
    unfinished = NULL; // NOLINT(clang-analyzer-deadcode.DeadStores): the cleanup reads it
}

static NOINLINE struct block *allocate_slow(size_t size) {
    struct block *block = heap_alloc(size);
    const struct life_hooks *hooks = life_hooks;
    if (block && hooks) {
        block->isa = (Class)_NSConcreteMallocBlock;
        hooks->made((id)block, size);
    }
    return block;
}

static NOINLINE struct block *copy_to_heap(const struct block *original, uint64_t state) {
    size_t size = original->descriptor->size;
    bool in_page = size <= HEAP_SMALL_MAX && tier_is_tuned();
    struct block *copy =
        fastpath(in_page) ? thread_heap_take(round_up(size, HEAP_GRANULE) / HEAP_GRANULE) : allocate_slow(size);
    if (slowpath(!copy)) return NULL;

    // Stale bytes at the end of the last granule could pass for a reference in a search for leaks.
    if (fastpath(in_page)) memset((char *)copy + round_up(size, HEAP_GRANULE) - HEAP_GRANULE, 0, HEAP_GRANULE);
    memcpy(&copy->invoke, &original->invoke, size - offsetof(struct block, invoke));
    state = (uint32_t)state | BLOCK_ON_HEAP | BLOCK_COUNT_ONE | (in_page ? BLOCK_IN_PAGE : 0);
    atomic_store_explicit(&copy->state, state, memory_order_relaxed);
    atomic_store_explicit(&copy->isa, (Class)_NSConcreteMallocBlock, memory_order_release);

    if (state & BLOCK_HAS_HELPERS) copy_captures(copy, original);
    return copy;
}

static NOINLINE void destroy(struct block *block, uint64_t state) {
    if (state & BLOCK_HAS_HELPERS) block->descriptor->dispose(block);
    // Afresh: the helper has run user code.
    if (slowpath(block_state(block) & BLOCK_NEEDS_DESTRUCT)) objc_destructInstance((id)block);
    if (fastpath(state & BLOCK_IN_PAGE))
        thread_heap_free(block);
    else
        dispose_memory((id)block);
}

void *_Block_copy(const void *pointer) {
    struct block *block = (struct block *)pointer;
    if (!block) return NULL;
    uint64_t state = block_state(block);
    if (state & BLOCK_ON_HEAP) return block_retain(block);
    return state & BLOCK_IS_GLOBAL ? block : copy_to_heap(block, state);
}

static NOINLINE void block_release_slow(struct block *block, uint64_t state) {
    do {
        if (slowpath(block_count(state) == 0 || block_count(state) == COUNT_PINNED)) {
            tell_if_zombie(block, SELECTOR(release));
            return;
        }
    } while (!try_update(block, &state, state - BLOCK_COUNT_ONE));
    if (block_count(state) == 1) destroy(block, state);
}

void _Block_release(const void *pointer) {
    struct block *block = (struct block *)pointer;
    if (!block) return;
    uint64_t state = block_state(block);
    if (!(state & BLOCK_ON_HEAP)) return;
    if (slowpath(!try_update_privately(block, state, state - BLOCK_COUNT_ONE)))
        block_release_slow(block, state);
    else if (block_count(state) == 1)
        destroy(block, state);
}

bool _Block_tryRetain(const void *block) {
    uint64_t state = block_state(block);
    if (!(state & BLOCK_ON_HEAP)) return true;
    // The caller owns no reference, so the last release must be atomic. With BLOCK_NEEDS_DESTRUCT it is anyway.
    if ((state & BLOCK_IN_PAGE) && !(state & BLOCK_NEEDS_DESTRUCT) && block_count(state) > 0) private_pin(block);
    return try_retain((struct block *)block);
}

bool _Block_isDeallocating(const void *block) {
    uint64_t state = block_state(block);
    return (state & BLOCK_ON_HEAP) && block_count(state) == 0;
}

const char *_Block_signature(void *block) {
    return block && (block_state(block) & BLOCK_HAS_SIGNATURE) ? block_types(block)->signature : NULL;
}

size_t Block_size(void *block) { return block ? ((struct block *)block)->descriptor->size : 0; }

bool _Block_has_signature(void *block) { return _Block_signature(block); }

bool _Block_use_stret(void *block) {
    const uint64_t both = BLOCK_HAS_SIGNATURE | BLOCK_USES_STRET;
    return block && (block_state(block) & both) == both;
}
