// A monitor is the recursive lock of one address, which is never dereferenced. It is in use only while a thread holds
// it or waits for it, so objects need no mark, and memory does not grow with the number ever locked.
//
// Its fields are guarded by its stripe's lock, which is never held while user code runs or a thread sleeps. That lock
// is the one atomic instruction of an enter. The usual exit has none: while a thread owns a monitor no other writes its
// key, owner or depth, so the owner just clears the last two, and then looks for waiters.
#include "language/sync.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/os.h"
#include "base/table.h"
#include "base/thread.h"

#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <stdlib.h>

struct monitor {
    uintptr_t key;
    _Atomic uint64_t owner; // a thread's number, or 0
    size_t depth;
    atomic_uint waiters;
    atomic_uint wakeups; // what waiters sleep on
    bool waking;         // a waiter has been woken and has yet to run, so waking another would be wasted
};

// Few monitors are in use at once, so nearly all are a stripe's first and cost no allocation. The first keeps its key
// when it falls out of use. No key is both there and among the others.
static struct stripe {
    _Alignas(CACHE_LINE) struct monitor first;
    struct table others;
} stripes[LOCK_STRIPES];

// Hidden from leak checkers, and not zero for anything but nil.
static uintptr_t key_of(id object) { return -(uintptr_t)object; }

static struct lock *lock_of(const struct stripe *stripe) { return &locks.sync_locks[stripe - stripes]; }

// Acquire and release, since an exit may take no lock.
static uint64_t owner_of(const struct monitor *monitor) {
    return atomic_load_explicit(&monitor->owner, memory_order_acquire);
}
static void set_owner(struct monitor *monitor, uint64_t owner) {
    atomic_store_explicit(&monitor->owner, owner, memory_order_release);
}

static unsigned waiters_of(const struct monitor *monitor) {
    return atomic_load_explicit(&monitor->waiters, memory_order_relaxed);
}

static bool is_in_use(const struct monitor *monitor) { return owner_of(monitor) | waiters_of(monitor); }

static struct monitor *find_locked(struct stripe *stripe, uintptr_t key) {
    lock_assert_held(lock_of(stripe));
    return fastpath(stripe->first.key == key) ? &stripe->first : table_get(&stripe->others, key);
}

static struct monitor *find_or_add_locked(struct stripe *stripe, uintptr_t key) {
    struct monitor *monitor = find_locked(stripe, key);
    if (monitor) return monitor;
    monitor = &stripe->first;
    if (is_in_use(monitor)) monitor = table_insert(&stripe->others, key)->pointer = memory_alloc(1, sizeof *monitor);
    monitor->key = key;
    return monitor;
}

// Waiting

// Lets go of the lock while it sleeps. Being counted as a waiter keeps the monitor in use.
//
// An exit has no fence between its store and its look for waiters, so one that is under way as the count leaves zero
// may miss it. Every later exit sees it. So the waiter that raised it from zero looks again after a short sleep.
static NOINLINE void wait_locked(struct monitor *monitor, struct lock *lock) {
    enum { SHORT_SLEEP_NS = 1000000 };
    lock_assert_held(lock);
    bool may_be_missed = monitor->waiters++ == 0;
    while (owner_of(monitor)) {
        unsigned seen = atomic_load_explicit(&monitor->wakeups, memory_order_relaxed);
        lock_release(lock);
        if (may_be_missed)
            may_be_missed = os_wait_at_most(&monitor->wakeups, seen, SHORT_SLEEP_NS);
        else
            os_wait(&monitor->wakeups, seen);
        lock_acquire(lock);
        monitor->waking = false;
    }
    monitor->waiters--;
}

// Entered with the lock held, and lets go of it.
static void wake_a_waiter(struct monitor *monitor, struct lock *lock) {
    bool wanted = waiters_of(monitor) && !monitor->waking;
    if (wanted) {
        monitor->waking = true;
        atomic_fetch_add_explicit(&monitor->wakeups, 1, memory_order_relaxed);
    }
    lock_release(lock);
    // The monitor may be gone by now. The kernel takes only the address, and every sleeper allows for a stray wake.
    if (wanted) os_wake(&monitor->wakeups, 1);
}

// Entering

static bool enter(id object, bool may_wait, bool has_lock) {
    if (slowpath(!object)) {
        report_misuse(options.debug_nil_sync, "@synchronized(nil) locks nothing; give it an object");
        return true;
    }
    uint64_t self = thread_number();
    struct stripe *stripe = &stripes[lock_stripe(object)];
    struct lock *const lock ON_SCOPE_EXIT(lock_scope_exit) = lock_of(stripe);
    if (!has_lock) lock_acquire(lock);
    struct monitor *monitor = find_or_add_locked(stripe, key_of(object));
    uint64_t owner = owner_of(monitor);
    if (owner && owner != self) {
        if (!may_wait) return false;
        wait_locked(monitor, lock);
    }
    monitor->depth++;
    set_owner(monitor, self);
    return true;
}

static NOINLINE int enter_slow(id object, bool has_lock) {
    enter(object, true, has_lock);
    return (int)opaque(OBJC_SYNC_SUCCESS); // so that its caller makes a tail call
}

// The tuned path is for a stripe with no monitor in use.
int objc_sync_enter(id object) {
    uint64_t self = thread_own_number;
    size_t index = lock_stripe(object);
    if (slowpath(!object) || slowpath(!self) || slowpath(!lock_try_acquire_fast(&locks.sync_locks[index])))
        return enter_slow(object, false);
    struct monitor *first = &stripes[index].first;
    if (slowpath(is_in_use(first)) || slowpath(stripes[index].others.count)) return enter_slow(object, true);
    first->key = key_of(object);
    first->depth = 1;
    set_owner(first, self);
    lock_release(&locks.sync_locks[index]);
    return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id object) { return enter(object, false, false); }

// Leaving

// Entered with the lock held, and lets go of it.
static void vacate(struct stripe *stripe, struct monitor *monitor) {
    set_owner(monitor, 0);
    if (waiters_of(monitor) || monitor == &stripe->first) {
        wake_a_waiter(monitor, lock_of(stripe));
        return;
    }
    table_remove(&stripe->others, table_find(&stripe->others, monitor->key));
    free(monitor);
    lock_release(lock_of(stripe));
}

static NOINLINE int exit_slow(id object) {
    if (slowpath(!object)) return OBJC_SYNC_SUCCESS;
    struct stripe *stripe = &stripes[lock_stripe(object)];
    struct lock *lock = lock_of(stripe);
    lock_acquire(lock);
    struct monitor *monitor = find_locked(stripe, key_of(object));
    if (slowpath(!monitor || owner_of(monitor) != thread_number())) {
        lock_release(lock);
        report_misuse(
            options.debug_sync_errors,
            "objc_sync_exit: this thread has not locked %p, so the result is %d; pair each exit with an enter",
            (void *)object, OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
        return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
    }
    if (--monitor->depth == 0)
        vacate(stripe, monitor);
    else
        lock_release(lock);
    return OBJC_SYNC_SUCCESS;
}

static NOINLINE int exit_with_waiters(struct stripe *stripe) {
    lock_acquire(lock_of(stripe));
    wake_a_waiter(&stripe->first, lock_of(stripe));
    return (int)opaque(OBJC_SYNC_SUCCESS);
}

// The tuned path is for a stripe's first monitor. ThreadSanitizer learns of an exit only through the lock.
int objc_sync_exit(id object) {
    uint64_t self = thread_own_number;
    struct stripe *stripe = &stripes[lock_stripe(object)];
    struct monitor *first = &stripe->first;
    if (slowpath(!self) || slowpath(owner_of(first) != self) || slowpath(first->key != key_of(object)) ||
        slowpath(race_detector_is_blind()))
        return exit_slow(object);
    if (slowpath(--first->depth)) return OBJC_SYNC_SUCCESS;
    set_owner(first, 0);
    atomic_signal_fence(memory_order_seq_cst); // see wait_locked
    return slowpath(waiters_of(first)) ? exit_with_waiters(stripe) : OBJC_SYNC_SUCCESS;
}

// A fork does not take these locks. The table of a stripe that was locked may be half changed, and is left where it
// lies.
void sync_forget_all(void) {
    for (size_t i = 0; i < LOCK_STRIPES; i++) {
        if (!atomic_exchange(&locks.sync_locks[i].held, false)) {
            TABLE_FOR_EACH(entry, &stripes[i].others) free(entry->pointer);
            table_destroy(&stripes[i].others);
        }
        stripes[i] = (struct stripe){0};
    }
}
