// @synchronized and the functions behind it.
#include "malloc_use.h"
#include "on_threads.h"
#include "tracked.h"

#include <objc/objc-sync.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

// No object is there, so any look at one would crash.
static id address(uintptr_t number) { return (id)number; }

static bool free_for_others(id object) {
    __block bool entered;
    on_threads(1, ^(__attribute__((unused)) int index) {
        entered = objc_sync_try_enter(object);
        CHECK_EQ(objc_sync_exit(object), entered ? OBJC_SYNC_SUCCESS : OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    });
    return entered;
}

TEST(it_is_recursive_and_does_not_retain) {
    id object = [Tracked new];
    CHECK_EQ(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
    CHECK(objc_sync_try_enter(object));
    CHECK_EQ([object retainCount], 1);
    CHECK_EQ(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
    CHECK(!free_for_others(object));
    CHECK_EQ(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
    CHECK(free_for_others(object));
    CHECK_EQ(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    [object release];
}

TEST(nil_locks_nothing) {
    CHECK_EQ(objc_sync_enter(nil), OBJC_SYNC_SUCCESS);
    CHECK(free_for_others(nil));
    CHECK_EQ(objc_sync_exit(nil), OBJC_SYNC_SUCCESS);
}

TEST(an_exception_unlocks) {
    id object = [NSObject class];
    @try {
        @synchronized(object) {
            CHECK(!free_for_others(object));
            @throw object;
        }
    } @catch (id exception) {}
    CHECK(free_for_others(object));
}

TEST(any_address_is_a_lock_of_its_own) {
    enum { COUNT = 20000 };
    for (uintptr_t i = 1; i < COUNT; i += 2) objc_sync_enter(address(i));
    objc_sync_enter(address(UINTPTR_MAX));
    on_threads(1, ^(__attribute__((unused)) int index) {
        CHECK(!objc_sync_try_enter(address(UINTPTR_MAX)));
        for (uintptr_t i = 1; i < COUNT; i++) CHECK_EQ(objc_sync_try_enter(address(i)), i % 2 == 0);
    });
    for (uintptr_t i = 1; i < COUNT; i++) CHECK_EQ(objc_sync_exit(address(i)) == OBJC_SYNC_SUCCESS, i % 2 == 1);
}

// These addresses share a stripe, and take turns at its first monitor.
TEST(an_exit_finds_its_own_monitor_among_neighbours) {
    id one = address(1), two = address(2);
    objc_sync_enter(one);
    objc_sync_enter(two);
    CHECK_EQ(objc_sync_exit(one), OBJC_SYNC_SUCCESS);
    CHECK(free_for_others(one) && !free_for_others(two));

    objc_sync_enter(two);
    objc_sync_enter(address(3));
    CHECK_EQ(objc_sync_exit(one), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    CHECK_EQ(objc_sync_exit(two), OBJC_SYNC_SUCCESS);
    CHECK(!free_for_others(two) && !free_for_others(address(3)));
    CHECK_EQ(objc_sync_exit(two), OBJC_SYNC_SUCCESS);
    CHECK(free_for_others(two) && !free_for_others(address(3)));
}

// In each round one thread leaves just as the other begins to wait, and never comes back to wake it.
TEST(a_waiter_that_arrives_during_an_exit_gets_in) {
    enum { ROUNDS = 3000 };
    static _Atomic int held, passed;
    on_threads(2, ^(int index) {
        for (int round = 1; round <= ROUNDS; round++) {
            while (index == 0 ? passed < round - 1 : held < round) sched_yield();
            objc_sync_enter(address(1));
            *(index == 0 ? &held : &passed) = round;
            for (volatile int delay = 0; index == 0 && delay < round % 500; delay++) continue;
            CHECK_EQ(objc_sync_exit(address(1)), OBJC_SYNC_SUCCESS);
        }
    });
    CHECK_EQ(passed, ROUNDS);
}

TEST(a_new_thread_does_not_inherit_a_dead_ones_lock) {
    on_threads(1, ^(__attribute__((unused)) int index) { objc_sync_enter(address(16)); });
    CHECK(!free_for_others(address(16)));
}

TEST(threads_exclude_each_other) {
    enum { THREADS = 8, ROUNDS = 3000, LOCKS = 3 };
    static long totals[LOCKS];
    on_threads(THREADS, ^(__attribute__((unused)) int index) {
        for (uintptr_t i = 0; i < ROUNDS; i++) {
            objc_sync_enter(address(1 + i % LOCKS)); // neighbours, which share a stripe
            long before = totals[i % LOCKS];
            if (i % 64 == 0) sched_yield();
            totals[i % LOCKS] = before + 1;
            CHECK_EQ(objc_sync_exit(address(1 + i % LOCKS)), OBJC_SYNC_SUCCESS);
        }
    });
    for (int i = 0; i < LOCKS; i++) CHECK_EQ(totals[i], THREADS * ROUNDS / LOCKS);
}

static void hold_thousands_at_once(uintptr_t round) {
    enum { COUNT = 4000 };
    for (uintptr_t i = 1; i <= COUNT; i++) objc_sync_enter(address(16 * (round * COUNT + i)));
    for (uintptr_t i = 1; i <= COUNT; i++) objc_sync_exit(address(16 * (round * COUNT + i)));
}

TEST(memory_stays_level) {
    hold_thousands_at_once(0);
    size_t before = bytes_in_use();
    for (uintptr_t round = 1; round <= 10; round++) hold_thousands_at_once(round);
    CHECK(bytes_in_use() <= before + 40000); // under a byte for each new address
}

TEST(a_forked_child_starts_with_no_locks) {
    on_threads(1, ^(__attribute__((unused)) int index) {
        for (uintptr_t i = 1; i < 4; i++) objc_sync_enter(address(i));
    });
    pid_t child = fork();
    if (child == 0) {
        for (uintptr_t i = 1; i < 4; i++) CHECK(objc_sync_try_enter(address(i)));
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK_EQ(status, 0);
    CHECK(!objc_sync_try_enter(address(2)));
}

TEST_WITH_ENV(misuse_can_be_logged, "OBJC_DEBUG_SYNC_ERRORS=YES", "OBJC_DEBUG_NIL_SYNC=YES") {
    CHECK_STDERR("this thread has not locked 0x10, so the result is -1", objc_sync_exit(address(16)));
    CHECK_STDERR("@synchronized(nil)", objc_sync_enter(nil));
}

TEST_WITH_ENV(misuse_can_be_fatal, "OBJC_DEBUG_SYNC_ERRORS=fatal") {
    CHECK_DIES("this thread has not locked", objc_sync_exit(address(16)));
}
