// test: -Wno-objc-protocol-method-implementation -lm
// +initialize on one thread.
#include "journal.h"
#include "reflection.h"

#include <fenv.h>

@interface Base : NSObject
@end
@implementation Base
+ (void)initialize {
    note("base:%s", class_getName(self));
}
- (long)answer {
    return 42;
}
@end

@interface Silent : Base
@end
@implementation Silent
@end

@interface Own : Silent
@end
@implementation Own
+ (void)initialize {
    note("own");
}
@end

@interface Replaced : NSObject
@end
@implementation Replaced
+ (void)initialize {
    note("class");
}
@end
@implementation Replaced (Category)
+ (void)initialize {
    note("category");
}
@end

@interface Outer : NSObject
@end
@interface Inner : Outer
@end
@implementation Outer
+ (void)initialize {
    note("outer");
    [[[self alloc] init] release];
    [[Inner new] release];
    note("outer-done");
}
@end
@implementation Inner
+ (void)initialize {
    note("inner");
}
@end

@interface Thrower : NSObject
@end
@implementation Thrower
+ (void)initialize {
    note("thrower:%s", class_getName(self));
    if (self == [Thrower class]) @throw self;
}
@end

@interface ThrowerChild : Thrower
@end
@implementation ThrowerChild
@end

TEST(an_inherited_method_runs_for_the_base_and_then_for_the_subclass) {
    [Silent class];
    CHECK_JOURNAL("base:Base, base:Silent");
}

TEST(each_class_is_initialized_once_superclass_first) {
    [Base class];
    CHECK_JOURNAL("base:Base");
    [Own class];
    CHECK_JOURNAL("base:Silent, own");
    _objc_flush_caches(Nil);
    CHECK([instance_of([Own class]) answer] == 42 && [instance_of([Silent class]) answer] == 42);
    CHECK_JOURNAL("");
}

TEST(a_category_replaces_the_method) {
    [Replaced class];
    CHECK_JOURNAL("category");
}

TEST(a_message_to_an_instance_is_a_first_message_too) {
    Base *object = class_createInstance(objc_getClass("Silent"), 0);
    CHECK_JOURNAL("");
    CHECK_EQ([object answer], 42);
    CHECK_JOURNAL("base:Base, base:Silent");
    [object release];
}

TEST(of_the_lookups_only_that_of_an_imp_initializes) {
    Class base = objc_getClass("Base");
    CHECK(class_respondsToSelector(base, @selector(answer)) && class_getInstanceMethod(base, @selector(answer)));
    CHECK_JOURNAL("");
    class_getMethodImplementation(base, @selector(answer));
    CHECK_JOURNAL("base:Base");
}

TEST(a_lookup_that_does_not_initialize_leaves_that_to_the_first_message) {
    Class base = objc_getClass("Base");
    CHECK(class_respondsToSelector(object_getClass(base), @selector(class)));
    CHECK(class_getClassMethod(base, @selector(class)));
    [base class];
    CHECK_JOURNAL("base:Base");
}

TEST(a_class_may_use_itself_and_its_subclass_meanwhile) {
    [Inner class];
    CHECK_JOURNAL("outer, inner, outer-done");
}

TEST(an_exception_reaches_the_sender_and_the_class_counts_as_initialized) {
    @try {
        [ThrowerChild class];
        FAIL("nothing was thrown");
    } @catch (id thrown) {
        CHECK_EQ(thrown, objc_getClass("Thrower"));
    }
    CHECK_JOURNAL("thrower:Thrower");
    CHECK(instance_of([Thrower class]) && instance_of([ThrowerChild class]));
    CHECK_JOURNAL("thrower:ThrowerChild");
}

static void announce(void *context, Class cls) {
    for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
        if (ancestor == objc_getClass("Base")) note("%s:%s", (char *)context, class_getName(cls));
}

TEST(observers_hear_of_earlier_classes_at_once_and_of_later_ones_beforehand) {
    [Base class];
    CHECK_JOURNAL("base:Base");
    _objc_addWillInitializeClassFunc(announce, "first");
    _objc_addWillInitializeClassFunc(announce, "second");
    CHECK_JOURNAL("first:Base, second:Base");
    [Silent class];
    CHECK_JOURNAL("first:Silent, second:Silent, base:Silent");
}

TEST_WITH_ENV(initialization_is_logged, "OBJC_PRINT_INITIALIZE_METHODS=YES") {
    CHECK_STDERR("+[Base initialize]", [Silent class]);
    CHECK_CONTAINS(strstr(check_captured(), "+[Base initialize]"), "+[Silent initialize]");
}

@interface RoundsUp : NSObject
@end
@implementation RoundsUp
+ (void)initialize {
    fesetround(FE_UPWARD);
}
+ (long)nearestTo:(double)number {
    return __builtin_lrint(number);
}
@end

TEST(a_rounding_mode_that_initialize_sets_stays) {
    CHECK_EQ([RoundsUp nearestTo:2.25], 3);
    CHECK_EQ(fegetround(), FE_UPWARD);
}
