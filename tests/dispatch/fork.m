// The child of a threaded program has the runtime as the other threads left it, but not those threads.
#include "journal.h"
#include "threads.h"

#include <objc/objc-sync.h>

#include <sys/wait.h>

static atomic_int stage;

static void check_child_succeeded(pid_t child) {
    int status = -1;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    CHECK_EQ(status, 0);
}

static void in_child(void (^block)(void)) {
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        block();
        _exit(EXIT_SUCCESS);
    }
    check_child_succeeded(child);
}

// Runs the block while another thread is stopped inside `hold`, which must call pause_here.
static void while_held(void (^hold)(void), void (^block)(void)) {
    pthread_t thread = start(hold);
    wait_for(&stage, 1);
    block();
    stage++;
    finish(thread);
}

static void pause_here(void) {
    stage++;
    wait_for(&stage, 2);
}

static void while_threaded(void (^block)(void)) {
    while_held(
        ^{ pause_here(); }, block);
}

static Class class_that_notes(const char *name) {
    return class_initialized_by([NSObject class], name, ^(Class cls) { note("%s", class_getName(cls)); });
}

static void check_child_initializes(void) {
    __block Class fresh = class_that_notes("Fresh");
    in_child(^{
        [fresh class];
        CHECK_JOURNAL("Fresh");
    });
}

TEST(the_child_of_a_single_thread_initializes_freely) { check_child_initializes(); }

TEST(the_child_of_several_threads_may_not_start_an_initialize) {
    SKIP_UNDER_TSAN("TSan has a thread of its own, so the rule is off");
    __block Class fresh = class_that_notes("Fresh");
    while_threaded(^{ CHECK_DIES("+[Fresh initialize] cannot run after fork", [fresh class]); });
    [fresh class];
    CHECK_JOURNAL("Fresh");
}

TEST_WITH_ENV(that_rule_can_be_turned_off, "OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES") {
    while_threaded(^{ check_child_initializes(); });
}

TEST(a_class_with_only_the_roots_initialize_is_always_usable) {
    __block Class plain = new_subclass([NSObject class], "Plain");
    while_threaded(^{ in_child(^{ CHECK_EQ([instance_of(plain) class], plain); }); });
}

TEST(an_initialize_that_another_thread_was_running_is_fatal_and_does_not_hang) {
    __block Class stuck = class_initialized_by([NSObject class], "Stuck", ^(Class cls) {
        if (cls) pause_here();
    });
    while_held(
        ^{ [stuck class]; }, ^{ CHECK_DIES("+[Stuck initialize] cannot run after fork", alarm(60);[stuck class]); });
}

TEST(an_initialize_that_forks_goes_on_in_the_child) {
    __block pid_t child = -1;
    __block Class forker = class_initialized_by([NSObject class], "Forker", ^(Class cls) {
        child = fork();
        note("%s", class_getName([cls class]));
    });
    while_threaded(^{
        [[forker new] release];
        CHECK_JOURNAL("Forker");
        if (child == 0) _exit(EXIT_SUCCESS);
        check_child_succeeded(child);
    });
}

TEST(the_child_forgets_who_was_synchronized) {
    id object = instance_of([NSObject class]);
    while_held(
        ^{
            @synchronized(object) {
                pause_here();
            }
        },
        ^{
            CHECK(!objc_sync_try_enter(object));
            in_child(^{ CHECK(objc_sync_try_enter(object)); });
        });
}

// Touches every part of the runtime that has a lock.
static void exercise(id shared, const char *class_name) {
    @autoreleasepool {
        Class cls = new_subclass([NSObject class], class_name);
        IMP imp = returning(5);
        class_addMethod(cls, sel_registerName(class_name), imp, "q@:");
        id object = [cls new], weak = nil, property[2] = {nil, nil};
        CHECK_EQ(send_long(object, sel_registerName(class_name)), 5);
        objc_storeWeak(&weak, shared);
        CHECK_EQ(objc_loadWeak(&weak), shared);
        objc_storeWeak(&weak, nil);
        objc_setProperty_atomic((id)property, NULL, shared, sizeof(id));
        objc_setProperty_atomic((id)property, NULL, nil, sizeof(id));
        @synchronized(shared) {
            objc_setAssociatedObject(shared, class_name, object, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
            objc_setAssociatedObject(shared, class_name, nil, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        }
        [object release];
        objc_disposeClassPair(cls);
        imp_removeBlock(imp);
    }
}

TEST(no_lock_is_left_held_by_a_busy_thread) {
    id shared = instance_of([NSObject class]);
    exercise(shared, "WarmUp");
    pthread_t busy[2];
    for (int i = 0; i < 2; i++) {
        busy[i] = start(^{
            while (stage == 0) exercise(shared, i ? "Odd" : "Even");
        });
    }
    for (int round = 0; round < 25; round++) {
        in_child(^{ exercise(shared, "InChild"); });
    }
    stage++;
    for (int i = 0; i < 2; i++) finish(busy[i]);
}
