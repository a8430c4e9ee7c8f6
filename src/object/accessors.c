// What synthesized property accessors call. An atomic property is guarded by the stripe of its ivar's address.
#include "abi/messenger.h"
#include "base/lock.h"
#include "class/selector.h"
#include "dispatch/initialize.h"
#include "refcount/handshake.h"
#include "refcount/retain.h"

#include <objc/objc-internal.h>
#include <string.h>

enum { KEEP = 0, COPY = 1, MUTABLE_COPY = 2 }; // the compiler's `shouldCopy`

static struct lock *lock_for(const void *ivar) { return &locks.property_locks[lock_stripe(ivar)]; }
static id *ivar_at(id self, ptrdiff_t offset) { return (id *)((char *)self + offset); }

// Retains the value, unless its class must be initialized first.
static ALWAYS_INLINE id get_retained(id *ivar, Class *uninitialized) {
    HOLD(lock_for(ivar));
    *uninitialized = retain_would_initialize(*ivar, *uninitialized);
    return slowpath(*uninitialized) ? nil : retain(*ivar);
}

id objc_getProperty(id self, SEL selector, ptrdiff_t offset, BOOL atomic) {
    (void)selector;
    if (slowpath(offset == 0)) return (id)object_getClass(self);
    if (!atomic) return *ivar_at(self, offset);
    for (Class uninitialized = Nil;; initialize(uninitialized)) {
        id value = get_retained(ivar_at(self, offset), &uninitialized);
        if (fastpath(!uninitialized)) return handshake_return(value, CALLER);
    }
}

static ALWAYS_INLINE void set_property(id self, ptrdiff_t offset, id value, bool atomic, int copying) {
    if (slowpath(offset == 0)) {
        object_setClass(self, (Class)value);
        return;
    }
    // An atomic operation only so that the look for an unchanged value needs no lock.
    _Atomic(id) *ivar = (_Atomic(id) *)ivar_at(self, offset);
    if (copying == KEEP) {
        if (atomic_load_explicit(ivar, memory_order_relaxed) == value) return;
        value = retain(value);
    } else {
        SEL message = copying == MUTABLE_COPY ? SELECTOR(mutableCopyWithZone) : SELECTOR(copyWithZone);
        value = SEND_WITH(id, value, message, void *, NULL);
    }
    if (atomic) lock_acquire(lock_for(ivar));
    id old = atomic_load_explicit(ivar, memory_order_relaxed);
    atomic_store_explicit(ivar, value, memory_order_relaxed);
    if (atomic) lock_release(lock_for(ivar));
    objc_release(old);
}

void objc_setProperty(id self, SEL selector, ptrdiff_t offset, id value, BOOL atomic, signed char shouldCopy) {
    (void)selector;
    set_property(self, offset, value, atomic, shouldCopy);
}

#define SETTER(name, atomic, copying)                                                                                  \
    void name(id self, SEL selector, id value, ptrdiff_t offset) {                                                     \
        (void)selector;                                                                                                \
        set_property(self, offset, value, atomic, copying);                                                            \
    }

SETTER(objc_setProperty_atomic, true, KEEP)
SETTER(objc_setProperty_nonatomic, false, KEEP)
SETTER(objc_setProperty_atomic_copy, true, COPY)
SETTER(objc_setProperty_nonatomic_copy, false, COPY)

// ThreadSanitizer sees the copy, so it must hear of the locks again after it (base/race.h).
static void end_copy(const struct lock_pair *pair) {
    race_release(pair->first);
    race_release(pair->second);
    lock_release_pair(pair);
}

// These two serve getters and setters alike, and cannot tell which side is the ivar, so they lock both.

void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL hasStrong) {
    (void)hasStrong;
    struct lock_pair pair = atomic ? lock_acquire_pair(lock_for(destination), lock_for(source)) : (struct lock_pair){0};
    memmove(destination, source, (size_t)size);
    if (atomic) end_copy(&pair);
}

void objc_copyCppObjectAtomic(void *destination, const void *source,
                              void (*copy)(void *destination, const void *source)) {
    const struct lock_pair pair ON_SCOPE_EXIT(end_copy) = lock_acquire_pair(
        &locks.cpp_property_locks[lock_stripe(destination)], &locks.cpp_property_locks[lock_stripe(source)]);
    copy(destination, source);
}
