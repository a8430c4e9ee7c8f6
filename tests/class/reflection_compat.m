// Corners of reflection that programs written for a Mac rely on.
#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <stdlib.h>

@interface Parent : NSObject
@end
@implementation Parent
- (int)left {
    return 1;
}
- (int)right {
    return 2;
}
@end

@interface Heir : Parent
@end
@implementation Heir
@end

@interface Rebel : Parent
@end
@implementation Rebel
- (int)left {
    return 3;
}
@end

static IMP cached(Class cls, SEL selector) {
    int count;
    IMP imp = NULL;
    objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
    for (int i = 0; i < count; i++)
        if (entries[i].sel == selector) imp = entries[i].imp;
    free(entries);
    return imp;
}

TEST(an_unused_class_has_cached_nothing) {
    int count = 1;
    CHECK_EQ(class_copyImpCache(objc_getClass("Heir"), &count), NULL);
    CHECK_EQ(count, 0);
}

TEST(a_swizzle_spares_the_cache_of_an_override) {
    Parent *heir = [Heir new], *rebel = [Rebel new];
    Method left = class_getInstanceMethod([Parent class], @selector(left));
    CHECK_EQ([heir left] + [rebel left], 4);
    CHECK_EQ(cached([Heir class], @selector(left)), method_getImplementation(left));

    method_exchangeImplementations(left, class_getInstanceMethod([Parent class], @selector(right)));
    CHECK_EQ(cached([Heir class], @selector(left)), NULL);
    CHECK(cached([Rebel class], @selector(left)));
    CHECK_EQ([heir left], 2);
    CHECK_EQ([rebel left], 3);
    [heir release];
    [rebel release];
}

TEST(a_duplicate_shares_type_strings_but_not_methods) {
    Method original = class_getInstanceMethod([Parent class], @selector(left));
    Method copy = class_getInstanceMethod(objc_duplicateClass([Parent class], "Twin", 0), @selector(left));
    CHECK(copy != original);
    CHECK_EQ(method_getTypeEncoding(copy), method_getTypeEncoding(original));
}

static Class found;

// The runtime calls this, so after a tail call the runtime would seem to be the image that asks.
@interface Seeker : NSObject
@end
@implementation Seeker
+ (void)initialize {
    objc_enumerateClasses(NULL, "Rebel", nil, Nil, ^(Class cls, BOOL *stop) {
        found = cls;
        *stop = YES;
    });
}
@end

TEST(enumerating_as_a_last_statement_searches_the_callers_image) {
    [Seeker class];
    CHECK_EQ(found, [Rebel class]);
}

static bool is_listed_as_realized(const char *name) {
    Class classes[64];
    size_t count = _objc_getRealizedClassList_trylock(classes, 64);
    CHECK(count <= 64);
    while (count > 0 && classes[count - 1] != objc_getClass(name)) count--;
    return count > 0;
}

TEST(only_used_classes_are_listed_as_realized) {
    [Heir class];
    CHECK(is_listed_as_realized("Heir") && is_listed_as_realized("Parent"));
    CHECK(!is_listed_as_realized("Rebel"));

    int all = objc_getClassList(NULL, 0);
    Class few[2] = {Nil, Nil};
    CHECK_EQ(_objc_getRealizedClassList_trylock(few, 1), all);
    CHECK(few[0] && !few[1]);
}

TEST(the_old_casts_leave_the_count_alone) {
    id object = [Parent new];
    CHECK_EQ(objc_retainedObject(object), object);
    CHECK_EQ(objc_unretainedObject(object), object);
    CHECK_EQ(objc_unretainedPointer(object), object);
    CHECK_EQ([object retainCount], 1);
    [object release];
}
