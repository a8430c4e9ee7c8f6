// The functions behind synthesized property accessors.
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>

struct wide {
    long words[8];
};

@interface Box : NSObject
@property(retain) id atomicValue;
@property(retain, nonatomic) id plainValue;
@property(copy) id atomicSnapshot;
@property(copy, nonatomic) id plainSnapshot;
@property struct wide wide;
@end

@implementation Box
@end

static ptrdiff_t offset_of(const char *ivar) { return ivar_getOffset(class_getInstanceVariable([Box class], ivar)); }

typedef void (*Setter)(id self, SEL selector, id value, ptrdiff_t offset);

static void set_generally(id self, SEL selector, id value, ptrdiff_t offset) {
    objc_setProperty(self, selector, offset, value, YES, 0);
}

static void copy_generally(id self, SEL selector, id value, ptrdiff_t offset) {
    objc_setProperty(self, selector, offset, value, NO, 1);
}

TEST(a_retaining_setter_swaps_references) {
    Setter setters[] = {objc_setProperty_atomic, objc_setProperty_nonatomic, set_generally};
    Box *box = [Box new];
    for (int i = 0; i < 3; i++) {
        id first = mortal("first");
        setters[i](box, NULL, first, offset_of("_plainValue"));
        [first release];
        setters[i](box, NULL, first, offset_of("_plainValue"));
        CHECK_EQ(box.plainValue, first);
        CHECK_EQ([first retainCount], 1);
        setters[i](box, NULL, nil, offset_of("_plainValue"));
        CHECK_JOURNAL("first");
    }
    [box release];
}

TEST(a_copying_setter_keeps_a_copy) {
    Setter setters[] = {objc_setProperty_atomic_copy, objc_setProperty_nonatomic_copy, copy_generally};
    Box *box = [Box new];
    for (int i = 0; i < 3; i++) {
        id original = mortal("original");
        setters[i](box, NULL, original, offset_of("_plainValue"));
        [original release];
        CHECK_JOURNAL("original");

        // Even the value that it holds is copied again.
        setters[i](box, NULL, box.plainValue, offset_of("_plainValue"));
        CHECK_JOURNAL("copy");
        setters[i](box, NULL, nil, offset_of("_plainValue"));
        CHECK_JOURNAL("copy");
    }
    [box release];
}

TEST(two_asks_for_a_mutable_copy) {
    Box *box = [Box new];
    id original = mortal("original");
    objc_setProperty(box, NULL, offset_of("_plainValue"), original, YES, 2);
    box.plainValue = nil;
    [original release];
    CHECK_JOURNAL("mutable copy, original");
    [box release];
}

TEST(only_an_atomic_getter_keeps_the_value_alive) {
    Box *box = [Box new];
    id original = mortal("original");
    @autoreleasepool {
        box.atomicSnapshot = original;
        CHECK(box.atomicSnapshot != original);
        box.atomicSnapshot = nil;
        CHECK_JOURNAL("");

        box.plainSnapshot = original;
        CHECK(objc_getProperty(box, NULL, offset_of("_plainSnapshot"), NO));
        box.plainSnapshot = nil;
        CHECK_JOURNAL("copy");
    }
    CHECK_JOURNAL("copy");
    [original release];
    [box release];
}

TEST(offset_zero_is_the_class) {
    id object = [NSObject new];
    CHECK_EQ(objc_getProperty(object, NULL, 0, YES), [NSObject class]);
    Class other = objc_allocateClassPair([NSObject class], "Other", 0);
    objc_registerClassPair(other);
    objc_setProperty(object, NULL, 0, other, YES, 0);
    CHECK_EQ([object class], other);
    [object release];
}

TEST(the_old_value_is_released_outside_the_lock) {
    Box *box = [Box new];
    id value = mortal_with_last_words("value", ^(id dying) { CHECK(dying && !box.atomicValue); });
    box.atomicValue = value;
    [value release];
    box.atomicValue = nil;
    CHECK_JOURNAL("value");
    [box release];
}

TEST(an_atomic_getter_never_returns_a_dead_object) {
    Box *box = [Box new];
    on_threads(4, ^(int thread) {
        for (int i = 0; i < 5000; i++) {
            @autoreleasepool {
                if (thread % 2) box.atomicValue = [[NSObject new] autorelease];
                id value = box.atomicValue;
                CHECK(!value || ([value class] == [NSObject class] && [value retainCount] > 0));
            }
        }
    });
    box.atomicValue = nil;
    [box release];
}

TEST(an_atomic_structure_is_never_torn) {
    Box *box = [Box new];
    on_threads(3, ^(int thread) {
        for (long i = 0; i < 20000; i++) {
            long word = i * 3 + thread;
            box.wide = (struct wide){{word, word, word, word, word, word, word, word}};
            struct wide seen = box.wide;
            CHECK_EQ(seen.words[7], seen.words[0]);
        }
    });
    [box release];
}

// Whatever locks the two addresses share, and whichever comes first, a copy must not wait for itself or its reverse.
TEST(structures_copy_between_any_two_addresses) {
    static long words[300];
    on_threads(2, ^(int thread) {
        for (int i = 0; i < 300; i++)
            for (int j = 0; j < 300; j += 7)
                objc_copyStruct(&words[thread ? i : j], &words[thread ? j : i], sizeof(long), YES, NO);
    });
    words[1] = 5;
    objc_copyStruct(&words[0], &words[1], sizeof(long), NO, NO);
    CHECK_EQ(words[0], 5);
}

static Box *shared_boxes[2];
static int initialized;

// Retaining the value runs this, and it reads atomic properties: the very one being read, and another.
static void read_properties(id self, SEL selector) {
    CHECK(self && selector);
    initialized++;
    CHECK(shared_boxes[0].atomicValue);
    CHECK(!shared_boxes[1].atomicValue);
}

TEST(an_atomic_getter_may_meet_a_class_that_was_never_messaged) {
    enum { CLASSES = 2000 };
    for (int i = 0; i < CLASSES; i++) {
        char name[32];
        snprintf(name, sizeof name, "Cold%d", i);
        Class cls = objc_allocateClassPair([NSObject class], name, 0);
        class_addMethod(object_getClass(cls), @selector(initialize), (IMP)read_properties, "v@:");
        objc_registerClassPair(cls);

        Box *box = shared_boxes[0] = [Box new];
        shared_boxes[1] = [Box new];
        id cold = class_createInstance(cls, 0);
        *(id *)((char *)box + offset_of("_atomicValue")) = cold;
        @autoreleasepool {
            CHECK_EQ(box.atomicValue, cold);
        }
        box.atomicValue = nil;
        [box release];
        [shared_boxes[1] release];
    }
    CHECK_EQ(initialized, CLASSES);
}

// It gives up the processor halfway, so that a copy which is not excluded would be seen.
static void copy_in_halves(void *destination, const void *source) {
    ((long *)destination)[0] = ((const long *)source)[0];
    sched_yield();
    ((long *)destination)[1] = ((const long *)source)[1];
}

TEST(copies_of_one_cxx_property_exclude_each_other) {
    static long shared[2];
    on_threads(3, ^(int index) {
        for (int round = 0; round < 20; round++) {
            long own[2] = {index + 1, index + 1}, seen[2] = {0, 0};
            objc_copyCppObjectAtomic(shared, own, copy_in_halves);
            objc_copyCppObjectAtomic(seen, shared, copy_in_halves);
            CHECK(seen[0] != 0 && seen[0] == seen[1]);
        }
    });
}
