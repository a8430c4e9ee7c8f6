// The side table holds what does not fit the isa: the overflow of a non-pointer isa's count, and for a raw isa the
// references beyond the first, along with whether it is deallocating.
#include "refcount/count.h"

#include "base/lock.h"
#include "base/table.h"
#include "class/class.h"
#include "refcount/isa_update.h"

enum { TRANSFER = COUNT_SPILLS_AT / 4 }; // how much a spill or a borrow moves
enum { RAW_DEALLOCATING = 1, RAW_ONE = 2 };

static struct table_stripe side_counts[LOCK_STRIPES];

static struct lock *side_lock(id object) { return &locks.side_count_locks[lock_stripe(object)]; }

static uintptr_t side_get(id object) {
    lock_assert_held(side_lock(object));
    return (uintptr_t)table_get(&side_counts[lock_stripe(object)].table, table_disguise(object));
}

static void side_set(id object, uintptr_t value) {
    lock_assert_held(side_lock(object));
    struct table *table = &side_counts[lock_stripe(object)].table;
    struct table_entry *entry =
        value ? table_insert(table, table_disguise(object)) : table_find(table, table_disguise(object));
    if (value)
        entry->number = value;
    else if (entry)
        table_remove(table, entry);
    // Side counts are rare, and a stripe that kept its empty table would look like a slow leak.
    if (!table->count) table_destroy(table);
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

// A non-pointer isa. Neither of these changes the total, so the caller just tries again.

static void spill(id object) {
    HOLD(side_lock(object));
    for (isa_t isa = isa_load(object); isa_count(isa) >= COUNT_SPILLS_AT;) {
        if (!isa_try_replace(object, &isa, (isa - TRANSFER * ISA_COUNT_ONE) | ISA_HAS_SIDE_COUNT)) continue;
        side_set(object, side_get(object) + TRANSFER);
        return;
    }
}

static bool must_borrow(isa_t isa) { return isa_has_side_count(isa) && isa_count(isa) <= COUNT_BORROWS_AT; }

static void borrow(id object) {
    HOLD(side_lock(object));
    for (isa_t isa = isa_load(object); must_borrow(isa);) {
        uintptr_t left = side_get(object) - TRANSFER;
        isa_t topped_up = isa + TRANSFER * ISA_COUNT_ONE;
        if (!isa_try_replace(object, &isa, left ? topped_up : topped_up & ~ISA_HAS_SIDE_COUNT)) continue;
        side_set(object, left);
        return;
    }
}

bool count_increment(id object) {
    isa_t isa = isa_load(object);
    if (slowpath(isa_is_raw(isa))) return is_class(isa) || raw_increment(object);
    for (;;) {
        if (isa_is_deallocating(isa)) return false;
        if (slowpath(!count_may_just_grow(isa))) {
            spill(object);
            isa = isa_load(object);
        } else if (isa_try_replace(object, &isa, isa + ISA_COUNT_ONE)) {
            return true;
        }
    }
}

bool count_decrement(id object) {
    isa_t isa = isa_load(object);
    if (slowpath(isa_is_raw(isa))) return !is_class(isa) && raw_decrement(object);
    race_release(object);
    for (;;) {
        if (isa_is_deallocating(isa)) return false;
        if (slowpath(must_borrow(isa))) {
            borrow(object);
            isa = isa_load(object);
        } else if (isa_try_replace(object, &isa, isa - ISA_COUNT_ONE)) {
            if (isa_count(isa) == 1) race_acquire(object);
            return isa_count(isa) == 1;
        }
    }
}

uintptr_t count_get(id object) {
    isa_t isa = isa_load(object);
    if (!isa_is_raw(isa) && !isa_has_side_count(isa)) return isa_count(isa);
    HOLD(side_lock(object));
    uintptr_t side = side_get(object);
    if (!isa_is_raw(isa)) return isa_count(isa_load(object)) + side;
    return side & RAW_DEALLOCATING ? 0 : 1 + side / RAW_ONE;
}

bool count_is_deallocating(id object) { return count_get(object) == 0; }

void count_forget(id object) {
    HOLD(side_lock(object));
    side_set(object, 0);
}
