// Storing to, loading from and clearing weak variables, here called slots.
//
// A slot that holds an object changes only under that object's stripe. So whoever holds the stripe and finds the object
// still in the slot knows that its memory is there. A slot that holds no object changes under the stripe of its own
// address.
#include "refcount/weak.h"

#include "abi/messenger.h"
#include "base/lock.h"
#include "class/selector.h"
#include "dispatch/initialize.h"
#include "dispatch/lookup.h"
#include "refcount/isa_update.h"
#include "refcount/retain.h"
#include "refcount/weak_table.h"

#include <objc/objc-internal.h>

static struct lock *lock_for(id *slot, id object) {
    return &locks.weak_locks[lock_stripe(has_isa(object) ? (void *)object : (void *)slot)];
}

// Acquire and release, since a thread that reads nil takes no lock, and may go on to free the slot.
static id slot_load(id *slot) { return atomic_load_explicit((_Atomic(id) *)slot, memory_order_acquire); }
static void slot_store(id *slot, id object) {
    atomic_store_explicit((_Atomic(id) *)slot, object, memory_order_release);
}

static void register_slot(id *slot, id object) {
    if (has_isa(object)) weak_table_add_locked(object, slot);
}

// Never looks at the object: a slot given to objc_storeWeak may hold anything.
static void unregister_slot(id *slot, id object) {
    if (has_isa(object)) weak_table_remove_locked(object, slot);
}

static void clear_slot(id *slot, id object) {
    id held = slot_load(slot);
    if (held == object)
        slot_store(slot, nil);
    else if (held)
        report_misuse(options.debug_weak_errors,
                      "the weak variable at %p was changed to %p behind the runtime's back, while it referred to %p; "
                      "write it only with objc_storeWeak, and end its life with objc_destroyWeak",
                      (void *)slot, (void *)held, (void *)object);
}

void weak_clear(id object) {
    HOLD(lock_for(NULL, object));
    weak_table_drain_locked(object, clear_slot);
}

bool weak_is_variable(id *slot, id object) {
    if (!isa_may_be_weakly_referenced(isa_load(object))) return false;
    HOLD(lock_for(slot, object));
    return weak_table_contains_locked(object, slot);
}

// Puts a question to a class with its own retain and release. One that cannot answer has said no.
static bool ask(id object, SEL question) {
    IMP imp = lookup_quietly(isa_class(isa_load(object)), question);
    return imp && ((BOOL(*)(id, SEL))imp)(object, question);
}

// Storing

// Marks the object, unless it is dying. The mark and the check are one step, so the last release sees the mark.
static bool admit(id object) {
    bool custom = !has_default_rr(object);
    if (custom && !ask(object, SELECTOR(allowsWeakReference))) return false;
    isa_t isa = isa_load(object);
    if (isa_is_raw(isa)) return custom || !count_is_deallocating(object);
    do {
        if (isa_is_deallocating(isa) && !custom) return false;
    } while (!(isa & ISA_WEAKLY_REFERENCED) && !isa_try_replace(object, &isa, isa | ISA_WEAKLY_REFERENCED));
    return true;
}

// Takes the locks for replacing what is in the slot, and says what that is.
static struct lock_pair lock_for_store(id *slot, id object, id *old) {
    for (;;) {
        *old = slot_load(slot);
        struct lock *old_lock = lock_for(slot, *old);
        struct lock_pair pair = lock_acquire_pair(old_lock, has_isa(object) ? lock_for(slot, object) : old_lock);
        if (fastpath(slot_load(slot) == *old)) return pair;
        lock_release_pair(&pair);
    }
}

static id fill_slot(id *slot, id object) {
    if (has_isa(object) && !admit(object)) object = nil;
    register_slot(slot, object);
    slot_store(slot, object);
    return object;
}

static void prepare(id object) {
    if (has_isa(object)) initialize(isa_class(isa_load(object)));
}

static id announce(id object) {
    if (has_isa(object) && slowpath(!has_default_rr(object))) {
        IMP imp = lookup_quietly(isa_class(isa_load(object)), SELECTOR(setWeaklyReferenced));
        if (imp) ((void (*)(id, SEL))imp)(object, SELECTOR(setWeaklyReferenced));
    }
    return object;
}

static id replace(id *slot, id object) {
    id old;
    const struct lock_pair pair ON_SCOPE_EXIT(lock_release_pair) = lock_for_store(slot, object, &old);
    unregister_slot(slot, old);
    return fill_slot(slot, object);
}

static id fill_new(id *slot, id object) {
    if (!has_isa(object)) return fill_slot(slot, object);
    HOLD(lock_for(slot, object));
    return fill_slot(slot, object);
}

static id store(id *location, id object) {
    prepare(object);
    return announce(replace(location, object));
}

static id store_new(id *location, id object) {
    prepare(object);
    return announce(fill_new(location, object));
}

// These two allow for an object that is dying, so their callers need not own a reference.

id objc_storeWeakOrNil(id *location, id object) {
    if (has_isa(object)) isa_prepare_for_race(object);
    return store(location, object);
}

id objc_initWeakOrNil(id *location, id object) {
    if (has_isa(object)) isa_prepare_for_race(object);
    return store_new(location, object);
}

static id require_stored(id stored, id object) {
    if (slowpath(stored != object))
        fatal("the %s at %p refuses a weak reference: it is being deallocated, or its class allows none; make the "
              "reference before -dealloc begins, or look for one release too many with NSZombieEnabled=YES",
              object_getClassName(object), (void *)object);
    return stored;
}

id objc_storeWeak(id *location, id object) { return require_stored(store(location, object), object); }

id objc_initWeak(id *location, id object) { return require_stored(store_new(location, object), object); }

// Returns the slot's object with its stripe held, or else nil or a tagged pointer with nothing held.
static ALWAYS_INLINE id lock_object_in(id *slot) {
    for (;;) {
        id object = slot_load(slot);
        if (!has_isa(object)) return object;
        lock_acquire(lock_for(slot, object));
        if (fastpath(slot_load(slot) == object)) return object;
        lock_release(lock_for(slot, object));
    }
}

void objc_destroyWeak(id *location) {
    id object = lock_object_in(location);
    if (!has_isa(object)) return;
    unregister_slot(location, object);
    lock_release(lock_for(location, object));
}

void objc_moveWeak(id *to, id *from) {
    id object = lock_object_in(from);
    register_slot(to, object); // first, so that the object's entry is not removed only to be made again
    unregister_slot(from, object);
    slot_store(to, object);
    // Without an object no lock is held, and a store that came meanwhile must stand.
    if (has_isa(object))
        slot_store(from, nil);
    else if (object)
        atomic_compare_exchange_strong((_Atomic(id) *)from, &(id){object}, nil);
    if (has_isa(object)) lock_release(lock_for(from, object));
}

// Loading

// Entered with the object's stripe held, and lets go of it.
static NOINLINE id load_slow(id *slot, id object) {
    for (Class tried = Nil; (tried = retain_would_initialize(object, tried));) {
        lock_release(lock_for(slot, object));
        initialize(tried);
        object = lock_object_in(slot);
        if (!has_isa(object)) return object;
    }
    struct lock *const held ON_SCOPE_EXIT(lock_scope_exit) = lock_for(slot, object);
    if (!isa_may_be_weakly_referenced(isa_load(object)) && options.debug_weak_errors)
        report("the weak variable at %p holds %p, but the runtime did not put it there and will not clear it; "
               "set it with objc_initWeak, and copy it with objc_copyWeak",
               (void *)slot, (void *)object);
    bool alive = has_default_rr(object) ? count_increment(object) : ask(object, SELECTOR(retainWeakReference));
    return alive ? object : nil;
}

static ALWAYS_INLINE bool may_retain_directly(isa_t isa) {
    return fastpath(class_has(isa_class(isa), CLASS_TUNED_RR)) && fastpath(isa & ISA_WEAKLY_REFERENCED) &&
           fastpath(count_may_just_grow(isa));
}

static NOINLINE id load_contended(id *slot) {
    id object = lock_object_in(slot);
    return has_isa(object) ? load_slow(slot, object) : object;
}

id objc_loadWeakRetained(id *location) {
    id object = slot_load(location);
    if (slowpath(!object) || slowpath(is_tagged(object))) return object;
    struct lock *lock = lock_for(location, object);
    if (slowpath(!lock_try_acquire_fast(lock))) return load_contended(location);
    if (slowpath(slot_load(location) != object)) {
        lock_release(lock);
        return load_contended(location);
    }
    isa_t isa = isa_load(object);
    if (slowpath(!may_retain_directly(isa)) || slowpath(!(isa & ISA_IN_HEAP)) ||
        slowpath(!private_try_replace(object, isa, isa + ISA_COUNT_ONE)))
        return load_slow(location, object);
    lock_release(lock);
    return object;
}

id objc_loadWeak(id *location) { return objc_autorelease(objc_loadWeakRetained(location)); }

void objc_copyWeak(id *to, id *from) {
    id object = objc_loadWeakRetained(from);
    objc_initWeak(to, object);
    objc_release(object);
}
