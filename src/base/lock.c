// Waiting for a lock.
//
// A thread that cannot have a lock soon draws a ticket and sleeps. Only the first in line competes with the threads
// that are running, since handing the lock to a sleeper each time would leave it idle while that one wakes. If the
// first in line loses even once, it reserves the lock, and newcomers join the line. So none starves.
#include "base/lock.h"

#include "base/cpu.h"
#include "base/os.h"

#include <limits.h>

struct locks locks;

#define FIRST_LOCK ((struct lock *)&locks)
#define END_OF_LOCKS ((struct lock *)(&locks + 1))

// The locks that this thread holds, as ranks, lowest first.
enum { MOST_HELD = RUSSET_CHECKED ? 12 : 1 };
static _Thread_local struct { uint16_t count, ranks[MOST_HELD]; } held;

static uint16_t rank_of(const struct lock *lock) { return (uint16_t)(lock - FIRST_LOCK); }

static const char *name_of_rank(size_t rank) {
#define X(name, count)                                                                                                 \
    if (rank < (size_t)rank_of(locks.name) + (count)) return #name;
    LOCKS(X)
#undef X
    return "?";
}

void lock_note_acquire(const struct lock *lock) {
    uint16_t rank = rank_of(lock);
    if (held.count > 0 && held.ranks[held.count - 1] >= rank)
        fatal("lock order: taking %s while holding %s", name_of_rank(rank), name_of_rank(held.ranks[held.count - 1]));
    invariant(held.count < MOST_HELD);
    held.ranks[held.count++] = rank;
}

void lock_note_release(const struct lock *lock) {
    lock_assert_held(lock);
    uint16_t kept = 0;
    for (size_t i = 0; i < held.count; i++)
        if (held.ranks[i] != rank_of(lock)) held.ranks[kept++] = held.ranks[i];
    held.count = kept;
}

bool lock_is_held_here(const struct lock *lock) {
    for (size_t i = 0; i < held.count; i++)
        if (held.ranks[i] == rank_of(lock)) return true;
    return false;
}

void lock_start_up(void) {
    if (!race_detector_is_blind()) return;
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++) lock->detours = LOCK_ANNOUNCED;
}

// The line

enum { SPINS = 64, BELLS = 1024 };
enum { FIRST_SLEEP_NS = 1000000, LATER_SLEEP_NS = 1000000000, PATIENCE_PER_PLACE_NS = 20000000 };

// What threads in line sleep on. There are many, so that calling the next thread seldom wakes another.
static atomic_uint bells[BELLS];

static atomic_uint *bell_for(const struct lock *lock, unsigned ticket) {
    return &bells[(rank_of(lock) * 61U + ticket) % BELLS];
}

static void reserve(struct lock *lock) { atomic_fetch_or(&lock->detours, LOCK_RESERVED); }
static bool is_reserved(struct lock *lock) { return lock->detours & LOCK_RESERVED; }
static void end_reservation(struct lock *lock) {
    if (is_reserved(lock)) atomic_fetch_and(&lock->detours, (uint8_t)~LOCK_RESERVED);
}

// Ends a ticket's turn, unless that is over already.
static void call_next(struct lock *lock, unsigned ticket) {
    if (!atomic_compare_exchange_strong(&lock->first_ticket, &(unsigned){ticket}, ticket + 1)) return;
    if (lock->next_ticket == ticket + 1) return;
    atomic_fetch_add(bell_for(lock, ticket + 1), 1);
    os_wake(bell_for(lock, ticket + 1), INT_MAX);
}

static void wait_in_line(struct lock *lock, unsigned ticket) {
    for (;;) {
        unsigned rings = *bell_for(lock, ticket), first = lock->first_ticket;
        int ahead = (int)(ticket - first);
        if (ahead <= 0) return;
        bool woken = os_wait_at_most(bell_for(lock, ticket), rings, (uint64_t)ahead * PATIENCE_PER_PLACE_NS);
        // The first in line is passed over if it leaves the lock free for so long: it may have been suspended.
        if (!woken && !lock->held) call_next(lock, first);
    }
}

static bool try_take(struct lock *lock) {
    return !atomic_load_explicit(&lock->held, memory_order_relaxed) &&
           !atomic_exchange_explicit(&lock->held, true, memory_order_acquire);
}

static bool spin_for(struct lock *lock, bool has_reserved) {
    for (int i = 0; i < SPINS; i++, cpu_relax())
        if ((has_reserved || !is_reserved(lock)) && try_take(lock)) return true;
    return false;
}

// A release has no fence between its store and its look at `has_sleeper`, so one that is under way as the flag goes up
// may miss it. Every later release sees it. So the first sleep is short, and the next need not be.
static void sleep_until_release(struct lock *lock, bool has_reserved) {
    bool flag_was_up = atomic_exchange(&lock->has_sleeper, true);
    if (lock->held)
        os_wait_at_most(&lock->has_sleeper, true, flag_was_up && has_reserved ? LATER_SLEEP_NS : FIRST_SLEEP_NS);
    else if (!has_reserved && is_reserved(lock))
        os_wait_at_most(&lock->has_sleeper, true, FIRST_SLEEP_NS);
}

static void wait_for(struct lock *lock) {
    unsigned ticket = atomic_fetch_add(&lock->next_ticket, 1);
    wait_in_line(lock, ticket);
    for (bool has_lost = false; !spin_for(lock, has_lost); has_lost = true) {
        if (has_lost) reserve(lock);
        sleep_until_release(lock, has_lost);
    }
    end_reservation(lock);
    call_next(lock, ticket);
}

void lock_acquire_slow(struct lock *lock) {
    if (!spin_for(lock, false)) wait_for(lock);
    race_acquire(&race_records);
    race_acquire(lock);
    race_release(lock);
}

// All, because a thread that was passed over may be sleeping here too.
void lock_wake(struct lock *lock) {
    if (atomic_exchange(&lock->has_sleeper, false)) os_wake(&lock->has_sleeper, INT_MAX);
}

// All locks at once

// The child of a fork forgets all of @synchronized, and a search never asks about it. So neither need wait for the
// threads that are busy with it.
static bool is_among_all(const struct lock *lock) {
    return lock < locks.sync_locks || lock >= locks.sync_locks + LOCK_STRIPES;
}

static void release_up_to(const struct lock *end) {
    for (struct lock *lock = FIRST_LOCK; lock < end; lock++)
        if (is_among_all(lock)) lock_let_go(lock);
}

void lock_acquire_all(void) {
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++)
        if (is_among_all(lock)) lock_acquire_slow(lock);
}

// It draws no ticket, since it may give up, and the thread that it interrupted may be in line itself.
static bool try_take_until(struct lock *lock, uint64_t deadline) {
    bool taken;
    for (unsigned turn = 0; !(taken = try_take(lock)) && os_now() < deadline; turn++) {
        reserve(lock);
        os_back_off(turn);
    }
    end_reservation(lock);
    return taken;
}

bool lock_try_acquire_all(int seconds) {
    uint64_t deadline = os_now() + (uint64_t)seconds * NS_PER_SECOND;
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++) {
        if (!is_among_all(lock) || try_take_until(lock, deadline)) continue;
        release_up_to(lock);
        return false;
    }
    return true;
}

void lock_release_all(void) { release_up_to(END_OF_LOCKS); }

void lock_release_all_in_child(void) {
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++) {
        lock->first_ticket = lock->next_ticket;
        end_reservation(lock);
    }
    lock_release_all();
}
