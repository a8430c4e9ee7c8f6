// test: white-box no-root once no-checker
// Threads that wait for one of the runtime's locks: they sleep, they are woken in order, and none starves.
#include "kernel.h"
#include "stress.h"
#include "suspend.h"

#include "base/lock.h"

#define LOCK locks.trampoline_lock

enum { CROWD = 200 };

static long turns; // under the lock
static struct waiter {
    pthread_t thread;
    long turn, sleeps;
} waiters[CROWD];

static void *wait_for_a_turn(void *argument) {
    struct waiter *waiter = argument;
    HOLD(LOCK);
    waiter->turn = turns++;
    waiter->sleeps = kernel_waits;
    return NULL;
}

static void join_line(pthread_t *thread, void *(*function)(void *), void *argument) {
    unsigned ticket = LOCK->next_ticket;
    CHECK_EQ(pthread_create(thread, NULL, function, argument), 0);
    while (LOCK->next_ticket == ticket) usleep(20);
}

// Takes the lock, and returns once that many threads are in line for it and the first has reserved it.
static void form_line(unsigned count) {
    alarm(60);
    lock_acquire(LOCK);
    for (unsigned i = 0; i < count; i++) join_line(&waiters[i].thread, wait_for_a_turn, &waiters[i]);
    while (!(LOCK->detours & LOCK_RESERVED)) usleep(100);
}

TEST(a_crowd_sleeps_and_is_woken_in_order) {
    kernel_never_times_out = true;
    form_line(CROWD);
    usleep(30000); // a waiter that polled would show
    lock_release(LOCK);
    for (int i = 0; i < CROWD; i++) {
        pthread_join(waiters[i].thread, NULL);
        CHECK_EQ(waiters[i].turn, i);
        CHECK(waiters[i].sleeps <= 6);
    }
}

// The waiter is held up, so the thread that released the lock would surely win a race for it.
TEST(a_thread_that_comes_straight_back_goes_behind_one_that_has_waited) {
    kernel_never_times_out = true;
    form_line(1);
    suspend(waiters[0].thread);
    lock_release(LOCK);
    pthread_create(&waiters[1].thread, NULL, wait_for_a_turn, &waiters[1]);
    while (LOCK->next_ticket < 2) {
        CHECK_EQ(pthread_tryjoin_np(waiters[1].thread, NULL), EBUSY);
        usleep(20);
    }
    resume();
    for (int i = 0; i < 2; i++) {
        pthread_join(waiters[i].thread, NULL);
        CHECK_EQ(waiters[i].turn, i);
    }
}

TEST(but_not_for_ever_if_that_one_stays_suspended) {
    form_line(3);
    suspend(waiters[0].thread);
    lock_release(LOCK);
    for (int i = 1; i < 3; i++) pthread_join(waiters[i].thread, NULL);
    resume();
    pthread_join(waiters[0].thread, NULL);
    CHECK_EQ(waiters[0].turn, 2);
}

static void take_a_turn(void) {
    HOLD(LOCK);
    long before = turns;
    if (random_below(64) == 0) usleep(30);
    stress_dawdle();
    turns = before + 1;
}

// The children of the harness's forks take turns too, where threads that are gone stood in line.
TEST(the_lock_excludes_and_no_wake_is_missed) {
    kernel_never_times_out = true;
    stress_run(STRESS_THREADS, 2000, ^{ take_a_turn(); });
    long steps = 0;
    for (int i = 0; i < STRESS_THREADS; i++) steps += stress_steps[i];
    CHECK_EQ(turns, steps);
}

static void *fork_and_take_turns(void *unused) {
    pid_t child = fork();
    if (child == 0) {
        alarm(20);
        turns = 0;
        form_line(1);
        lock_release(LOCK);
        pthread_join(waiters[0].thread, NULL);
        _exit(turns == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    CHECK(stress_reap(child, 0));
    return unused;
}

// The fork is first in line, so it happens while the others are waiting behind it.
TEST(the_child_of_a_fork_waits_for_no_thread_that_was_in_line) {
    if (!stress_is_native()) check_skip("an emulator's own locks do not survive a fork among threads");
    kernel_never_times_out = true;
    alarm(60);
    lock_acquire(LOCK);
    pthread_t forker;
    join_line(&forker, fork_and_take_turns, NULL);
    for (int i = 0; i < 2; i++) join_line(&waiters[i].thread, wait_for_a_turn, &waiters[i]);
    lock_release(LOCK);
    pthread_join(forker, NULL);
    for (int i = 0; i < 2; i++) pthread_join(waiters[i].thread, NULL);
}

TEST(taking_all_locks_gives_up_and_leaves_them_usable) {
    lock_acquire(LOCK);
    CHECK(!lock_try_acquire_all(0));
    lock_release(LOCK);
    CHECK(lock_try_acquire_all(0));
    lock_release_all();
    CHECK_EQ(LOCK->both, 0);
}
