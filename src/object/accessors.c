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

// Entered with the ivar's stripe held, and lets go of it.
static ALWAYS_INLINE id retain_and_unlock(id *ivar) {
    for (Class tried = Nil; (tried = retain_would_initialize(*ivar, tried));) {
        lock_release(lock_for(ivar));
        initialize(tried);
        lock_acquire(lock_for(ivar));
    }
    struct lock *const held ON_SCOPE_EXIT(lock_scope_exit) = lock_for(ivar);
    return retain(*ivar);
}

static NOINLINE id get_slow(id *ivar, bool locked, const void *caller) {
    if (!locked) lock_acquire(lock_for(ivar));
    return handshake_return(retain_and_unlock(ivar), caller);
}

id objc_getProperty(id self, SEL selector, ptrdiff_t offset, BOOL atomic) {
    (void)selector;
    if (slowpath(offset == 0)) return (id)object_getClass(self);
    id *ivar = ivar_at(self, offset);
    if (!atomic) return *ivar;
    struct lock *lock = lock_for(ivar);
    if (slowpath(!lock_try_acquire_fast(lock))) return get_slow(ivar, false, CALLER);
    id value = *ivar;
    if (slowpath(!retain_try_privately(value))) return get_slow(ivar, true, CALLER);
    lock_release(lock);
    return handshake_return_retained(value, CALLER);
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
