// The side table holds what does not fit the isa: the overflow of a non-pointer isa's count, and for a raw isa the
// references beyond the first, along with whether it is deallocating.
//
// A signal handler may retain and release. So the lock of a non-pointer isa's side count is held with signals blocked,
// and the first few counts of each stripe need no malloc.
#include "refcount/count.h"

#include "base/lock.h"
#include "base/os.h"
#include "base/table.h"
#include "class/class.h"
#include "refcount/isa_update.h"

enum { TRANSFER = COUNT_SPILLS_AT / 4 }; // how much a spill or a borrow moves
enum { LEEWAY = COUNT_SPILLS_AT / 8 };
enum { RAW_DEALLOCATING = 1, RAW_ONE = 2 };

static struct stripe {
    _Alignas(CACHE_LINE) struct table_entry first[4]; // an unused one has the key 0
    struct table others;
} side_counts[LOCK_STRIPES];

static struct lock *side_lock(id object) { return &locks.side_count_locks[lock_stripe(object)]; }

static struct table_entry *side_find(id object) {
    lock_assert_held(side_lock(object));
    struct stripe *stripe = &side_counts[lock_stripe(object)];
    for (size_t i = 0; i < COUNT_OF(stripe->first); i++)
        if (stripe->first[i].key == table_disguise(object)) return &stripe->first[i];
    return table_find(&stripe->others, table_disguise(object));
}

static uintptr_t side_get(id object) {
    const struct table_entry *entry = side_find(object);
    return entry ? entry->number : 0;
}

static struct table_entry *side_add(struct stripe *stripe, id object) {
    for (size_t i = 0; i < COUNT_OF(stripe->first); i++) {
        if (stripe->first[i].key) continue;
        stripe->first[i].key = table_disguise(object);
        return &stripe->first[i];
    }
    return table_insert(&stripe->others, table_disguise(object));
}

static void side_remove(struct stripe *stripe, struct table_entry *entry) {
    if ((uintptr_t)entry - (uintptr_t)stripe->first < sizeof stripe->first) {
        *entry = (struct table_entry){0};
        return;
    }
    table_remove(&stripe->others, entry);
    // Side counts are rare, and a stripe that kept its empty table would look like a slow leak.
    if (!stripe->others.count) table_destroy(&stripe->others);
}

static void side_set(id object, uintptr_t value) {
    struct stripe *stripe = &side_counts[lock_stripe(object)];
    struct table_entry *entry = side_find(object);
    if (value)
        (entry ? entry : side_add(stripe, object))->number = value;
    else if (entry)
        side_remove(stripe, entry);
}

// A raw isa

static bool is_class(isa_t isa) { return class_is_meta(isa_class(isa)); }

static bool raw_increment(id object) {
    HOLD(side_lock(object));
    uintptr_t side = side_get(object);
    if (!(side & RAW_DEALLOCATING)) side_set(object, side + RAW_ONE);
    return !(side & RAW_DEALLOCATING);
}

static bool raw_decrement(id object) {
    HOLD(side_lock(object));
    uintptr_t side = side_get(object);
    if (!(side & RAW_DEALLOCATING)) side_set(object, side ? side - RAW_ONE : RAW_DEALLOCATING);
    return side == 0;
}

// A non-pointer isa

static bool must_borrow(isa_t isa) { return isa_has_side_count(isa) && isa_count(isa) <= COUNT_BORROWS_AT; }

// The two leave the total as it is.

static void spill_locked(id object) {
    for (isa_t isa = isa_load(object); isa_count(isa) >= COUNT_SPILLS_AT;) {
        if (!isa_try_replace(object, &isa, (isa - TRANSFER * ISA_COUNT_ONE) | ISA_HAS_SIDE_COUNT)) continue;
        side_set(object, side_get(object) + TRANSFER);
        return;
    }
}

static void borrow_locked(id object) {
    for (isa_t isa = isa_load(object); must_borrow(isa);) {
        uintptr_t left = side_get(object) - TRANSFER;
        isa_t topped_up = isa + TRANSFER * ISA_COUNT_ONE;
        if (!isa_try_replace(object, &isa, left ? topped_up : topped_up & ~ISA_HAS_SIDE_COUNT)) continue;
        side_set(object, left);
        return;
    }
}

// The thread that has the lock may have been preempted. So the work is put off, and this returns false, unless the
// inline count has already gone LEEWAY past the point where it was due.
static NOINLINE bool transfer(id object, void (*transfer_locked)(id), unsigned overdue) {
    BLOCK_SIGNALS();
    if (overdue >= LEEWAY)
        lock_acquire(side_lock(object));
    else if (!lock_try_acquire(side_lock(object)))
        return false;
    transfer_locked(object);
    lock_release(side_lock(object));
    return true;
}

bool count_increment(id object) {
    isa_t isa = isa_load(object);
    if (slowpath(isa_is_raw(isa))) return is_class(isa) || raw_increment(object);
    for (;;) {
        if (isa_is_deallocating(isa)) return false;
        if (slowpath(!count_may_just_grow(isa)) && transfer(object, spill_locked, isa_count(isa) - COUNT_SPILLS_AT))
            isa = isa_load(object);
        else if (isa_try_replace(object, &isa, isa + ISA_COUNT_ONE))
            return true;
    }
}

bool count_decrement(id object) {
    isa_t isa = isa_load(object);
    if (slowpath(isa_is_raw(isa))) return !is_class(isa) && raw_decrement(object);
    race_release(object);
    for (;;) {
        if (isa_is_deallocating(isa)) return false;
        if (slowpath(must_borrow(isa)) && transfer(object, borrow_locked, COUNT_BORROWS_AT - isa_count(isa))) {
            isa = isa_load(object);
        } else if (isa_try_replace(object, &isa, isa - ISA_COUNT_ONE)) {
            if (isa_count(isa) == 1) race_acquire(object);
            return isa_count(isa) == 1;
        }
    }
}

static uintptr_t total_with_side_count(id object) {
    BLOCK_SIGNALS();
    HOLD(side_lock(object));
    return isa_count(isa_load(object)) + side_get(object);
}

uintptr_t count_get(id object) {
    isa_t isa = isa_load(object);
    if (!isa_is_raw(isa)) return isa_has_side_count(isa) ? total_with_side_count(object) : isa_count(isa);
    HOLD(side_lock(object));
    uintptr_t side = side_get(object);
    return side & RAW_DEALLOCATING ? 0 : 1 + side / RAW_ONE;
}

bool count_is_deallocating(id object) { return count_get(object) == 0; }

void count_forget(id object) {
    HOLD(side_lock(object));
    side_set(object, 0);
}
