// The one way to change the isa of an object that other threads may know.
#pragma once

#include "abi/isa.h"
#include "heap/private.h"

// Compare and swap, where `*expected` is what this thread has just read. On failure that is read afresh.
// It takes no atomic instruction while the object's page is private to this thread.
static ALWAYS_INLINE bool isa_try_replace(id object, isa_t *expected, isa_t desired) {
    if (fastpath(*expected & ISA_IN_HEAP)) {
        if (fastpath(private_try_store(object, desired))) return true;
        private_share(object);
    }
    return atomic_compare_exchange_weak_explicit(isa_word(object), expected, desired, memory_order_acq_rel,
                                                 memory_order_relaxed);
}

// Sets a flag of a non-pointer isa.
static inline void isa_set_flag(id object, isa_t flag) {
    isa_t isa = isa_load(object);
    while (!isa_is_raw(isa) && !(isa & flag) && !isa_try_replace(object, &isa, isa | flag)) continue;
}
