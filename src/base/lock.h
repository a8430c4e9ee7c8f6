// Locks, and the list of all of them.
//
// A thread takes locks in the order of the list only, and stripes of one kind in address order. Checked builds test
// that. No lock is recursive. User code runs outside them, but for what must retain, copy or admit an object
// before a weak reference, an atomic property or an association is let go of: hence their place at the top.
//
// Taking a free lock is one atomic instruction, and releasing it is none. Waiters sleep in line (lock.c).
#pragma once

#include "base/hints.h"
#include "base/race.h"
#include "base/report.h"

#include <stdatomic.h>
#include <stdint.h>

enum { LOCK_STRIPE_BITS = 6, LOCK_STRIPES = 1 << LOCK_STRIPE_BITS };

// clang-format off
#define LOCKS(X) \
    X(cpp_property_locks, LOCK_STRIPES) /* atomic properties of C++ type */ \
    X(property_locks, LOCK_STRIPES)     /* atomic properties */ \
    X(association_locks, LOCK_STRIPES) \
    X(weak_locks, LOCK_STRIPES) \
    X(runtime_lock, 1)                  /* classes, methods, protocols, images, and writes to method caches */ \
    X(selector_lock, 1) \
    X(trampoline_lock, 1) \
    X(sync_locks, LOCK_STRIPES)         /* the records of @synchronized, not the user's sections */ \
    X(side_count_locks, LOCK_STRIPES) \
    X(debug_heap_lock, 1)               /* the live blocks and the quarantine of RUSSET_HEAP=debug */ \
    X(thread_heaps_lock, 1)             /* the list of thread heaps */ \
    X(inbox_locks, LOCK_STRIPES)        /* blocks freed by another thread, and the pages that are not current */ \
    X(page_lock, 1)                     /* segments, unused pages, and who owns each page */ \
    X(large_locks, LOCK_STRIPES) \
    X(ledger_lock, 1)                   /* what the tools know of each object */ \
    X(trace_lock, 1)                    /* who listens to a trace, and its file */
// clang-format on

// What sends a taker down the slow path although the lock is free.
enum {
    LOCK_ANNOUNCED = 1, // ThreadSanitizer must hear of it
    LOCK_RESERVED = 2,  // a thread has waited long enough
};

struct lock {
    _Alignas(CACHE_LINE) union {
        struct {
            atomic_bool held;
            _Atomic uint8_t detours;
        };
        _Atomic uint16_t both;
    };
    atomic_uint has_sleeper;               // the first in line wants to be woken
    atomic_uint first_ticket, next_ticket; // the line
};

// One structure, so that a lock's address is its rank.
extern HIDDEN struct locks {
#define X(name, count) struct lock name[count];
    LOCKS(X)
#undef X
} locks;

void lock_start_up(void);
void lock_acquire_slow(struct lock *lock);
__attribute__((preserve_most)) void lock_wake(struct lock *lock); // saves its registers, so a caller need not
void lock_note_acquire(const struct lock *lock);
void lock_note_release(const struct lock *lock);
bool lock_is_held_here(const struct lock *lock); // checked builds only

#define lock_assert_held(lock) invariant(lock_is_held_here(lock))

static inline bool lock_take_if_free(struct lock *lock) {
    return atomic_compare_exchange_strong_explicit(&lock->both, &(uint16_t){0}, 1, memory_order_acquire,
                                                   memory_order_relaxed);
}

static inline void lock_acquire(struct lock *lock) {
    if (RUSSET_CHECKED) lock_note_acquire(lock);
    if (slowpath(!lock_take_if_free(lock))) lock_acquire_slow(lock);
}

// The fast half of lock_acquire, for a hot path that leaves the rest to a function of its own.
static inline bool lock_try_acquire_fast(struct lock *lock) {
    bool taken = lock_take_if_free(lock);
    if (RUSSET_CHECKED && taken) lock_note_acquire(lock);
    return taken;
}

// For a caller that must not wait.
static inline bool lock_try_acquire(struct lock *lock) {
    if (atomic_exchange_explicit(&lock->held, true, memory_order_acquire)) return false;
    if (RUSSET_CHECKED) lock_note_acquire(lock);
    race_acquire(lock);
    return true;
}

static inline void lock_let_go(struct lock *lock) {
    atomic_store_explicit(&lock->held, false, memory_order_release);
    atomic_signal_fence(memory_order_seq_cst); // see sleep_until_release
    if (slowpath(atomic_load_explicit(&lock->has_sleeper, memory_order_relaxed))) lock_wake(lock);
}

static inline void lock_release_as(struct lock *lock, bool single) {
    if (RUSSET_CHECKED) lock_note_release(lock);
    if (single) race_release(lock);
    lock_let_go(lock);
}

// A single lock is named as an array, and a stripe by a pointer. So the compiler can tell, and stripes pay nothing.
#define LOCK_IS_SINGLE(which) (sizeof(which) == sizeof(struct lock))
#define lock_release(which) lock_release_as(which, LOCK_IS_SINGLE(which))

// Two stripes of one kind, which may be the same one.
struct lock_pair {
    struct lock *first, *second;
};

static inline struct lock_pair lock_acquire_pair(struct lock *one, struct lock *other) {
    struct lock_pair pair = {one < other ? one : other, one < other ? other : one};
    lock_acquire(pair.first);
    if (one != other) lock_acquire(pair.second);
    return pair;
}

static ALWAYS_INLINE void lock_release_pair(const struct lock_pair *pair) {
    if (pair->first != pair->second) lock_release(pair->second);
    lock_release(pair->first);
}

static inline struct lock *lock_scope_enter(struct lock *lock) {
    lock_acquire(lock);
    return lock;
}
static ALWAYS_INLINE void lock_scope_exit(struct lock *const *lock) { lock_release(*lock); }

struct lock_hold {
    struct lock *lock;
    bool single;
};
// Inlined even where an exception passes, or the record would have to be kept in memory.
static ALWAYS_INLINE void lock_hold_end(const struct lock_hold *hold) { lock_release_as(hold->lock, hold->single); }

// Holds a lock until the enclosing scope ends.
#define HOLD(which)                                                                                                    \
    const struct lock_hold held_lock ON_SCOPE_EXIT(lock_hold_end) = {lock_scope_enter(which), LOCK_IS_SINGLE(which)}

// Which stripe guards an address.
static inline size_t lock_stripe(const void *address) {
    uintptr_t bits = (uintptr_t)address;
    return ((bits >> 4) ^ (bits >> 10) ^ (bits >> 16)) % LOCK_STRIPES;
}

// Every lock but those of @synchronized: around fork and the search for leaks, which must meet nothing half changed.
void lock_acquire_all(void);
// Gives up after that long. A signal handler may have interrupted this very thread while it held one.
bool lock_try_acquire_all(int seconds);
void lock_release_all(void);
void lock_release_all_in_child(void); // also forgets the threads that were waiting
