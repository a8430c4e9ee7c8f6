// Autorelease pools: one stack for each thread, of objects that are owed a release and of the boundaries between pools.
//
// An entry has an object in its low 48 bits and, above, how many more releases it is owed than one, up to
// where the pointer's memory tag begins. A boundary has no object. A returned object may also be parked just above the
// top, where its caller can take it back (handshake.h).
#pragma once

#include "abi/isa.h"
#include "base/hints.h"

struct pool_stack {
    uintptr_t *top, *limit; // pool_add_slow runs when these meet
    uintptr_t *base, *end;

    // Nil when the place is free. Until the thread first uses its pools it holds a value that is no object, so that
    // this use takes the slow path, which arranges to drain them at the thread's exit.
    id parked;
    const void *parked_return_address;

    bool has_placeholder; // the outermost pool is pushed, but there is no memory for its boundary yet
    uint16_t serial;      // for OBJC_DEBUG_POOL_ALLOCATION
    size_t reported;      // for OBJC_PRINT_POOL_HIGHWATER and OBJC_DEBUG_POOL_DEPTH
};

extern HIDDEN _Thread_local struct pool_stack pool;

id pool_add_slow(id object);

// Moves the parked object into the pool, and leaves the place free.
void pool_unpark(void);

// Takes a live object that has an isa, and returns it.
static ALWAYS_INLINE id pool_add(id object, isa_t isa) {
    // With only the one reference, it cannot be in the pool already.
    if (slowpath(pool.parked) || slowpath(pool.top == pool.limit) || isa_count(isa) != 1) return pool_add_slow(object);
    *pool.top++ = (uintptr_t)object;
    return object;
}
