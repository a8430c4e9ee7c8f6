// The one way to change the isa of an object that other threads may know.
#pragma once

#include "abi/isa.h"
#include "heap/private.h"
#include "heap/segment.h"

// Compare and swap, where `*expected` is what this thread has just read. On failure that is read afresh.
// It takes no atomic instruction while the object's page is private to this thread.
static ALWAYS_INLINE bool isa_try_replace(id object, isa_t *expected, isa_t desired) {
    if (fastpath(*expected & ISA_IN_HEAP)) {
        return fastpath(private_try_replace(object, *expected, desired)) ||
               private_replace_slow(object, expected, desired);
    }
    return atomic_compare_exchange_weak_explicit(isa_word(object), expected, desired, memory_order_acq_rel,
                                                 memory_order_relaxed);
}

// Sets a flag of a non-pointer isa.
static inline void isa_set_flag(id object, isa_t flag) {
    isa_t isa = isa_load(object);
    while (!isa_is_raw(isa) && !(isa & flag) && !isa_try_replace(object, &isa, isa | flag)) continue;
}

// For a thread that owns no reference to an object, and so may be racing with its last release. That release must then
// be atomic, as it is anyway for an object with weak references.
static inline void isa_prepare_for_race(id object) {
    isa_t isa = isa_load(object);
    bool may_die_plainly =
        isa_is_raw(isa) ? segment_contains(object) // a block
                        : (isa & (ISA_IN_HEAP | ISA_WEAKLY_REFERENCED)) == ISA_IN_HEAP && !isa_is_deallocating(isa);
    if (may_die_plainly) private_pin(object);
}
