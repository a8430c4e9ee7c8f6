// Retain and release: the tuned paths, inline for the runtime's other hot paths to use.
//
// Each has three gears. On a page private to this thread it is a plain store. On a shared page it is one atomic add.
// Anything else takes the general path, which counts through count.h or sends the class's own -retain or -release.
#pragma once

#include "class/flags.h"
#include "heap/private.h"
#include "refcount/count.h"

id retain_slow(id object);
void release_slow(id object);

// For an object whose last reference is gone: sends -dealloc, or does what that would have done.
void release_last(id object);

// The one call upward from this layer, defined in object/dispose.c: destroys and frees an object whose class has
// CLASS_TUNED_DEALLOC.
void release_dispose(id object);

static inline bool has_default_rr(id object) { return class_has(isa_class(isa_load(object)), CLASS_DEFAULT_RR); }

// The isa of an object as it was made, but for its class.
#define ISA_UNTOUCHED (ISA_NONPOINTER | ISA_IN_HEAP | ISA_COUNT_ONE)

static ALWAYS_INLINE id retain(id object) {
    if (slowpath(!object) || slowpath(is_tagged(object))) return object;
    isa_t isa = isa_load(object);
    bool tuned = fastpath(class_has(isa_class(isa), CLASS_TUNED_RR)) && fastpath(isa & ISA_IN_HEAP) &&
                 fastpath(count_may_just_grow(isa));
    if (tuned && fastpath(private_try_store(object, isa + ISA_COUNT_ONE))) return object;
    if (!tuned || slowpath(!private_is_shared(object))) return retain_slow(object);
    atomic_fetch_add_explicit(isa_word(object), ISA_COUNT_ONE, memory_order_relaxed);
    return object;
}

static ALWAYS_INLINE void release(id object) {
    if (slowpath(!object) || slowpath(is_tagged(object))) return;
    // Acquire, because if this is the only reference, other threads' releases must come before the free.
    isa_t isa = atomic_load_explicit(isa_word(object), memory_order_acquire);
    uint32_t flags = class_flags(isa_class(isa));

    // The only reference to an object that dies without running any code. Nothing can know of its death, so nothing
    // can be racing to retain it, and the count need not even reach zero.
    enum { DIES_SILENTLY = CLASS_TUNED_RR | CLASS_TUNED_DEALLOC };
    if ((isa & ~(isa_t)ISA_CLASS_MASK) == ISA_UNTOUCHED && (flags & DIES_SILENTLY) == DIES_SILENTLY) {
        thread_heap_free(object);
        return;
    }

    bool tuned = fastpath(flags & CLASS_TUNED_RR) &&
                 fastpath((isa & (ISA_IN_HEAP | ISA_HAS_SIDE_COUNT)) == ISA_IN_HEAP) &&
                 fastpath(!isa_is_deallocating(isa));
    if (!tuned || slowpath(!private_try_store(object, isa - ISA_COUNT_ONE))) {
        if (!tuned || slowpath(!private_is_shared(object))) {
            release_slow(object);
            return;
        }
        isa = atomic_fetch_sub_explicit(isa_word(object), ISA_COUNT_ONE, memory_order_acq_rel);
    }
    if (slowpath(isa_count(isa) == 1)) release_last(object);
}

// Retaining under a lock must not set off a +initialize, which might need that lock. So a caller that gets a class
// here lets go of the lock, initializes the class, and tries again, passing it as `tried`.
static inline Class retain_would_initialize(id object, Class tried) {
    if (!has_isa(object)) return Nil;
    Class cls = isa_class(isa_load(object));
    return fastpath(class_has(cls, CLASS_INITIALIZED)) || cls == tried ? Nil : cls;
}
