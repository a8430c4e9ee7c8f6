// A monitor is the recursive lock of one address, which is never dereferenced. It exists only while a thread holds it
// or waits for it, so objects need no mark, and memory does not grow with the number ever locked.
//
// Its fields are guarded by its stripe's lock, which is never held while user code runs or a thread sleeps. That lock
// is the one atomic instruction of an enter or an exit.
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
    uintptr_t key;  // 0 when the monitor is not in use
    uint64_t owner; // a thread's number, or 0
    size_t depth;
    atomic_uint wakeups; // what waiters sleep on
    unsigned waiters : 31;
    bool waking : 1; // a waiter has been woken and has yet to run, so waking another would be wasted
};

// Few monitors are in use at once, so nearly all are a stripe's first and cost no allocation.
static struct stripe {
    _Alignas(CACHE_LINE) struct monitor first;
    struct table others;
} stripes[LOCK_STRIPES];

// Hidden from leak checkers, and not zero for anything but nil.
static uintptr_t key_of(id object) { return -(uintptr_t)object; }

static struct monitor *find_locked(struct stripe *stripe, uintptr_t key) {
    lock_assert_held(&locks.sync_locks[stripe - stripes]);
    return fastpath(stripe->first.key == key) ? &stripe->first : table_get(&stripe->others, key);
}

static NOINLINE struct monitor *add_other_locked(struct stripe *stripe, uintptr_t key) {
    lock_assert_held(&locks.sync_locks[stripe - stripes]);
    return table_insert(&stripe->others, key)->pointer = memory_alloc(1, sizeof(struct monitor));
}

static struct monitor *find_or_add_locked(struct stripe *stripe, uintptr_t key) {
    struct monitor *monitor = find_locked(stripe, key);
    if (monitor) return monitor;
    monitor = fastpath(!stripe->first.key) ? &stripe->first : add_other_locked(stripe, key);
    monitor->key = key;
    return monitor;
}

static void remove_locked(struct stripe *stripe, struct monitor *monitor) {
    lock_assert_held(&locks.sync_locks[stripe - stripes]);
    if (fastpath(monitor == &stripe->first)) {
        monitor->key = 0;
        return;
    }
    table_remove(&stripe->others, table_find(&stripe->others, monitor->key));
    free(monitor);
}

// Lets go of the lock while it sleeps. Being counted as a waiter keeps the monitor in use.
static NOINLINE void wait_locked(struct monitor *monitor, struct lock *lock) {
    lock_assert_held(lock);
    monitor->waiters++;
    while (monitor->owner) {
        unsigned seen = atomic_load_explicit(&monitor->wakeups, memory_order_relaxed);
        lock_release(lock);
        os_wait(&monitor->wakeups, seen);
        lock_acquire(lock);
        monitor->waking = false;
    }
    monitor->waiters--;
}

static ALWAYS_INLINE bool enter(id object, bool may_wait) {
    if (slowpath(!object)) {
        report_misuse(options.debug_nil_sync, "@synchronized(nil) locks nothing; give it an object");
        return true;
    }
    uint64_t self = thread_number();
    size_t index = lock_stripe(object);
    HOLD(&locks.sync_locks[index]);
    struct monitor *monitor = find_or_add_locked(&stripes[index], key_of(object));
    if (slowpath(monitor->owner && monitor->owner != self)) {
        if (!may_wait) return false;
        wait_locked(monitor, &locks.sync_locks[index]);
    }
    monitor->owner = self;
    monitor->depth++;
    return true;
}

int objc_sync_enter(id object) {
    enter(object, true);
    return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id object) { return enter(object, false); }

// Returns the word on which to wake a waiter, if there is one to wake.
static atomic_uint *vacate_locked(struct stripe *stripe, struct monitor *monitor) {
    monitor->owner = 0;
    if (fastpath(!monitor->waiters)) {
        remove_locked(stripe, monitor);
        return NULL;
    }
    if (monitor->waking) return NULL;
    monitor->waking = true;
    atomic_fetch_add_explicit(&monitor->wakeups, 1, memory_order_relaxed);
    return &monitor->wakeups;
}

int objc_sync_exit(id object) {
    if (slowpath(!object)) return OBJC_SYNC_SUCCESS;
    uint64_t self = thread_number();
    size_t index = lock_stripe(object);

    lock_acquire(&locks.sync_locks[index]);
    struct monitor *monitor = find_locked(&stripes[index], key_of(object));
    bool owned = monitor && monitor->owner == self;
    atomic_uint *wakeups = owned && --monitor->depth == 0 ? vacate_locked(&stripes[index], monitor) : NULL;
    lock_release(&locks.sync_locks[index]);

    // The monitor may be gone by now. The kernel takes only the address, and every sleeper allows for a stray wake.
    if (slowpath(wakeups)) os_wake(wakeups, 1);
    if (fastpath(owned)) return OBJC_SYNC_SUCCESS;
    report_misuse(options.debug_sync_errors,
                  "objc_sync_exit: this thread has not locked %p, so the result is %d; pair each exit with an enter",
                  (void *)object, OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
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
