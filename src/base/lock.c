#include "base/lock.h"

#include "base/os.h"

#include <time.h>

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
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++) lock->announced = true;
}

void lock_acquire_slow(struct lock *lock) {
    for (unsigned turn = 0;; turn++) {
        if (!atomic_load_explicit(&lock->held, memory_order_relaxed) &&
            !atomic_exchange_explicit(&lock->held, true, memory_order_acquire))
            break;
        os_back_off(turn);
    }
    race_acquire(&race_records);
    race_acquire(lock);
    race_release(lock);
}

// The child of a fork forgets all of @synchronized, and a search never asks about it. So neither need wait for the
// threads that are busy with it.
static bool is_among_all(const struct lock *lock) {
    return lock < locks.sync_locks || lock >= locks.sync_locks + LOCK_STRIPES;
}

static void release_up_to(const struct lock *end) {
    for (struct lock *lock = FIRST_LOCK; lock < end; lock++)
        if (is_among_all(lock)) atomic_store_explicit(&lock->held, false, memory_order_release);
}

void lock_acquire_all(void) {
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++)
        if (is_among_all(lock)) lock_acquire_slow(lock);
}

bool lock_try_acquire_all(int seconds) {
    time_t deadline = time(NULL) + seconds;
    for (struct lock *lock = FIRST_LOCK; lock < END_OF_LOCKS; lock++) {
        for (unsigned turn = 0; is_among_all(lock) && atomic_exchange(&lock->held, true); turn++) {
            if (time(NULL) > deadline) {
                release_up_to(lock);
                return false;
            }
            os_back_off(turn);
        }
    }
    return true;
}

void lock_release_all(void) { release_up_to(END_OF_LOCKS); }
