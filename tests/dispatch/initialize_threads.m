// +initialize among threads.
#include "journal.h"
#include "threads.h"

static atomic_int arrived;

TEST(other_threads_wait_even_for_a_message_that_the_first_has_sent) {
    enum { THREADS = 4 };
    static atomic_bool initialized;
    __block Class slow = class_initialized_by([NSObject class], "Slow", ^(Class cls) {
        [[cls new] release];
        [cls self];
        arrived++;
        wait_for(&arrived, 1 + THREADS);
        linger();
        initialized = true;
    });
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] = start(^{
            wait_for(&arrived, 1);
            arrived++;
            if (i % 2)
                [slow self];
            else
                [[[slow alloc] init] release];
            CHECK(initialized);
        });
    }
    [slow class];
    for (int i = 0; i < THREADS; i++) finish(threads[i]);
}

TEST(two_threads_meet_at_a_class_that_messages_another) {
    for (int round = 0; round < 50; round++) {
        __block Class second = class_initialized_by([NSObject class], sel_getName(numbered_selector("B", round)),
                                                    ^(Class cls) { note("%c", class_getName([cls self])[0]); });
        __block Class first =
            class_initialized_by([NSObject class], sel_getName(numbered_selector("A", round)), ^(Class cls) {
                [second class];
                note("%c", class_getName(cls)[0]);
            });
        void (^race)(void) = ^{
            for (arrived++; arrived < 2 * (round + 1);) sched_yield();
            [first class];
        };
        pthread_t other = start(race);
        race();
        finish(other);
        CHECK_JOURNAL("B, A");
    }
}

TEST(an_unrelated_class_does_not_wait) {
    __block Class unrelated =
        class_initialized_by([NSObject class], "Unrelated", ^(Class cls) { note("%s", class_getName(cls)); });
    [class_initialized_by([NSObject class], "Waiting", ^(Class cls) {
        finish(start(^{ [unrelated class]; }));
        note("%s", class_getName(cls));
    }) class];
    CHECK_JOURNAL("Unrelated, Waiting");
}

TEST(a_subclass_initialized_inside_its_parent_is_held_back_with_it) {
    __block pthread_t other;
    __block Class parent = class_initialized_by([NSObject class], "Parent", ^(Class cls) {
        if (cls != objc_getClass("Parent")) return;
        [objc_getClass("Child") class];
        other = start(^{
            arrived++;
            [objc_getClass("Child") class];
            note("used");
        });
        wait_for(&arrived, 1);
        linger();
        note("initialized");
    });
    new_subclass(parent, "Child");
    [parent class];
    finish(other);
    CHECK_JOURNAL("initialized, used");
}

TEST(an_exception_frees_the_waiting_threads) {
    __block pthread_t other;
    __block Class thrower = class_initialized_by([NSObject class], "Thrower", ^(Class cls) {
        other = start(^{
            arrived++;
            [cls class];
            note("used");
        });
        wait_for(&arrived, 1);
        linger();
        note("throwing");
        @throw cls;
    });
    @try {
        [thrower class];
        FAIL("nothing was thrown");
    } @catch (id thrown) {
        finish(other);
    }
    CHECK_JOURNAL("throwing, used");
}

TEST(synchronizing_on_a_class_does_not_hold_up_its_initialization) {
    __block Class locked = new_subclass([NSObject class], "Locked");
    @synchronized(locked) {
        finish(start(^{ note("%s", class_getName([locked class])); }));
    }
    CHECK_JOURNAL("Locked");
}
