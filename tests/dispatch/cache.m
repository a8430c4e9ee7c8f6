// The method cache must never be seen, however it grows and whenever it is flushed.
#include "reflection.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { METHODS = 600, READERS = 3 };

static SEL names[METHODS];

static long own_name(id self, SEL selector) { return self ? (long)selector : 0; }
static long own_name_negated(id self, SEL selector) { return -own_name(self, selector); }

// A class with many methods, and an instance of its subclass.
static Class wide;
static id object;

static void set_up(void) {
    wide = new_subclass([NSObject class], "Wide");
    for (int i = 0; i < METHODS; i++) class_addMethod(wide, names[i] = numbered_selector("m", i), (IMP)own_name, "q@:");
    object = instance_of(new_subclass(wide, "Heir"));
}

static void check_all(long sign) {
    for (int i = 0; i < METHODS; i++) CHECK_EQ(send_long(object, names[i]), sign * (long)names[i]);
}

TEST(earlier_entries_stay_right_as_the_cache_grows) {
    set_up();
    for (int newest = 0; newest < METHODS; newest++)
        for (int i = newest; i >= 0; i -= 1 + i / 8) CHECK_EQ(send_long(object, names[i]), names[i]);
    check_all(1);
}

TEST(a_flush_of_a_class_or_of_all_reaches_descendants) {
    set_up();
    check_all(1);
    for (int i = 0; i < METHODS; i++)
        _method_setImplementationRawUnsafe(class_getInstanceMethod(wide, names[i]), (IMP)own_name_negated);
    _objc_flush_caches(wide);
    check_all(-1);
    for (int i = 0; i < METHODS; i++)
        _method_setImplementationRawUnsafe(class_getInstanceMethod(wide, names[i]), (IMP)own_name);
    _objc_flush_caches(Nil);
    check_all(1);
}

TEST(a_flushed_entry_is_never_handed_out_as_an_imp) {
    set_up();
    check_all(1);
    _objc_flush_caches(Nil);
    for (int i = 0; i < METHODS; i++) CHECK_EQ(object_getMethodImplementation(object, names[i]), own_name);
}

TEST(a_change_to_the_root_reaches_class_messages) {
    set_up();
    CHECK(![wide respondsToSelector:@selector(late)]);
    class_addMethod([NSObject class], @selector(late), returning(1), "q@:");
    CHECK_EQ(send_long(wide, @selector(late)), 1);
    class_replaceMethod([NSObject class], @selector(late), returning(2), "q@:");
    CHECK_EQ(send_long(wide, @selector(late)), 2);
}

TEST(a_change_reaches_the_end_of_a_long_chain) {
    set_up();
    Class cls = wide;
    for (int i = 0; i < 300; i++) cls = new_subclass(cls, sel_getName(numbered_selector("Link", i)));
    id last = instance_of(cls);
    CHECK_EQ(send_long(last, names[0]), names[0]);
    class_replaceMethod(wide, names[0], returning(5), "q@:");
    CHECK_EQ(send_long(last, names[0]), 5);
}

// An image may have its own objc_msgSend, so this sends through the library's as well.
static void check_both_messengers(SEL name) {
    long (*in_library)(id, SEL) = (long (*)(id, SEL))dlsym(RTLD_DEFAULT, "objc_msgSend");
    CHECK_EQ(send_long(object, name), name);
    CHECK_EQ(in_library(object, name), name);
    CHECK_EQ(object_getMethodImplementation(object, name), own_name);
}

static int forwarded;
static void count_forward(void) { forwarded++; }

TEST(selectors_that_all_start_at_one_slot_are_told_apart) {
    enum { COLLIDING = 48, SPACING = 512 };
    wide = new_subclass([NSObject class], "Wide");
    for (int i = 0; i < COLLIDING * SPACING; i++) names[i / SPACING] = numbered_selector("s", i);
    for (int i = 0; i < COLLIDING; i += 2) class_addMethod(wide, names[i], (IMP)own_name, "q@:");
    object = instance_of(wide);
    objc_setForwardHandler(count_forward, NULL);
    for (int round = 1; round <= 3; round++) {
        for (int i = 0; i < COLLIDING; i += 2) {
            check_both_messengers(names[i]);
            ((void (*)(id, SEL))objc_msgSend)(object, names[i + 1]);
        }
        CHECK_EQ(forwarded, round * COLLIDING / 2);
        if (round == 2) _objc_flush_caches(wide);
    }
}

// An entry that the messenger failed to find would only make the send slow. So each method's IMP, its third word, is
// changed behind the runtime's back, and a miss then gives the wrong answer.
TEST(the_messenger_finds_each_entry_where_the_runtime_put_it) {
    enum { COLLIDING = 200, SPACING = 128 };
    wide = new_subclass([NSObject class], "Wide");
    for (int i = 0; i < COLLIDING * SPACING; i++) names[i / SPACING] = numbered_selector("s", i);
    for (int i = 0; i < COLLIDING; i++) class_addMethod(wide, names[i], (IMP)own_name, "q@:");
    object = instance_of(wide);
    for (int i = 0; i < COLLIDING; i++) send_long(object, names[i]);
    for (int i = 0; i < COLLIDING; i++) ((IMP *)class_getInstanceMethod(wide, names[i]))[2] = (IMP)own_name_negated;
    for (int i = 0; i < COLLIDING; i++) check_both_messengers(names[i]);
}

static atomic_bool finished;
static atomic_int passes;

static void *send_until_finished(void *unused) {
    while (!finished) {
        for (int i = 0; i < METHODS; i++) CHECK_EQ(labs(send_long(object, names[i])), names[i]);
        passes++;
        sched_yield();
    }
    return unused;
}

TEST(readers_get_the_old_or_the_new_method_and_the_writer_the_new) {
    set_up();
    pthread_t readers[READERS];
    for (int i = 0; i < READERS; i++) pthread_create(&readers[i], NULL, send_until_finished, NULL);
    for (int step = 0; step < 2 * METHODS || passes < 10 * READERS; step++) {
        SEL name = names[step % METHODS];
        long sign = step / METHODS % 2 ? 1 : -1;
        class_replaceMethod(wide, name, sign > 0 ? (IMP)own_name : (IMP)own_name_negated, "q@:");
        CHECK_EQ(send_long(object, name), sign * (long)name);
    }
    finished = true;
    for (int i = 0; i < READERS; i++) pthread_join(readers[i], NULL);
}
