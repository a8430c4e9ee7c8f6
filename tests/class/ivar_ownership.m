// test: arc once
#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>

@interface Owner : NSObject {
    id _strong;
    __weak id _weak;
    __unsafe_unretained id _unretained;
    id _pair[2];
}
@end
@implementation Owner
@end

// The first object follows an odd number of bytes, and the last more words than one layout byte can skip.
@interface Heir : Owner {
    char _odd;
    __weak id _near;
    long _gap[20];
    id _far;
}
@end
@implementation Heir
@end

static objc_ivar_memory_management_t ownership(Class cls, const char *name) {
    return _class_getIvarMemoryManagement(cls, class_getInstanceVariable(cls, name));
}

TEST(layouts_count_words_from_the_first_own_ivar) {
    CHECK_STR((const char *)class_getIvarLayout([Owner class]), "\x01\x22");
    CHECK_STR((const char *)class_getWeakIvarLayout([Owner class]), "\x11");
    CHECK_EQ(class_getIvarLayout(Nil), NULL);
    CHECK_EQ(class_getWeakIvarLayout(Nil), NULL);
}

TEST(each_ivar_has_its_declared_ownership) {
    CHECK_EQ(ownership([Owner class], "_strong"), objc_ivar_memoryStrong);
    CHECK_EQ(ownership([Owner class], "_weak"), objc_ivar_memoryWeak);
    CHECK_EQ(ownership([Owner class], "_unretained"), objc_ivar_memoryUnretained);
    CHECK_EQ(ownership([Heir class], "_near"), objc_ivar_memoryWeak);
    CHECK_EQ(ownership([Heir class], "_far"), objc_ivar_memoryStrong);
}

TEST(an_inherited_ivar_is_judged_by_its_own_class) {
    CHECK_EQ(ownership([Heir class], "_strong"), objc_ivar_memoryStrong);
    CHECK_EQ(ownership([Heir class], "_weak"), objc_ivar_memoryWeak);
}

TEST(an_added_ivar_has_no_known_ownership) {
    Class cls = objc_allocateClassPair([Owner class], "Made", 0);
    CHECK(class_addIvar(cls, "added", sizeof(id), 3, "@"));
    objc_registerClassPair(cls);
    CHECK_EQ(ownership(cls, "added"), objc_ivar_memoryUnknown);
    CHECK_EQ(ownership(cls, "_strong"), objc_ivar_memoryStrong);
}
