// test: -Wno-objc-protocol-method-implementation
// Categories within one image. loader/ has those of other images.
#include "reflection.h"

@protocol Original
@end
@protocol Added
@end

@interface Host : NSObject <Original>
@property(readonly) long own;
@end
@implementation Host
- (long)own {
    return 1;
}
- (long)contested {
    return 10;
}
+ (long)contested {
    return 20;
}
@end

@interface Guest : Host
@end
@implementation Guest
@end

@interface Host (First) <Added>
@property(readonly) long extra;
@property(class, readonly) long shared;
@end
@implementation Host (First)
- (long)extra {
    return 2;
}
+ (long)shared {
    return 3;
}
- (long)contested {
    return 11;
}
+ (long)contested {
    return 21;
}
@end

@implementation Host (Second)
- (long)contested {
    return 12;
}
@end

@implementation Guest (Super)
- (long)extra {
    return [super extra] + 100;
}
+ (long)shared {
    return [super shared] + 100;
}
@end

@implementation NSObject (Everywhere)
- (long)everywhere {
    return 4;
}
@end

TEST(a_category_adds_instance_and_class_methods) {
    CHECK_EQ([instance_of([Host class]) extra], 2);
    CHECK_EQ([Host shared], 3);
    CHECK(![Host respondsToSelector:@selector(extra)]);
}

TEST(the_last_category_wins) {
    CHECK_EQ([(Host *)instance_of([Guest class]) contested], 12);
    CHECK_EQ([Guest contested], 21);
}

TEST(super_in_a_category_starts_above_the_class) {
    CHECK_EQ([instance_of([Guest class]) extra], 102);
    CHECK_EQ([Guest shared], 103);
}

TEST(a_category_on_the_root_reaches_instances_classes_and_protocols) {
    CHECK_EQ([instance_of([Guest class]) everywhere], 4);
    CHECK_EQ(send_long([Guest class], @selector(everywhere)), 4);
    CHECK_EQ(send_long(@protocol(Added), @selector(everywhere)), 4);
}

TEST(a_category_adds_protocols_and_properties_in_front) {
    CHECK([Guest conformsToProtocol:@protocol(Added)]);
    CHECK_LIST(class_copyProtocolList, [Host class], protocol_getName, "Added Original");
    CHECK_LIST(class_copyPropertyList, [Host class], property_getName, "extra own");
    CHECK_LIST(class_copyPropertyList, objc_getMetaClass("Host"), property_getName, "shared");
}

TEST(hidden_methods_are_still_listed_after_the_winner) {
    unsigned count = 0;
    Method *methods = class_copyMethodList([Host class], &count);
    long expected = 12;
    CHECK_EQ(count, 5);
    for (unsigned i = 0; i < count; i++)
        if (method_getName(methods[i]) == @selector(contested))
            CHECK_EQ(((long (*)(id, Method))method_invoke)(instance_of([Host class]), methods[i]), expected--);
    CHECK_EQ(expected, 9);
    free((void *)methods);
}

TEST(replacing_changes_the_winner) {
    Host *host = instance_of([Host class]);
    IMP old = class_replaceMethod([Host class], @selector(contested), returning(13), "q@:");
    CHECK_EQ(((long (*)(id, SEL))old)(host, @selector(contested)), 12);
    CHECK_EQ([host contested], 13);
}

TEST_WITH_ENV(hiding_a_method_is_logged, "OBJC_PRINT_REPLACED_METHODS=YES") {
    CHECK_STDERR("-[Host contested]", [Host class]);
    CHECK_CONTAINS(check_captured(), "+[Host contested]");
    CHECK_CONTAINS(check_captured(), "Second");
    CHECK(!strstr(check_captured(), "extra"));
}
