// A damaged class graph ends in a message, never in a hang or in more damage.
#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <stdlib.h>
#include <string.h>

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

enum { SUPERCLASS_WORD = 1, CLASS_WORDS = 5 };

@interface Upper : NSObject
@end
@implementation Upper
@end

@interface Lower : Upper
@end
@implementation Lower
@end

static void overwrite_superclass(Class cls, Class superclass) { ((Class *)cls)[SUPERCLASS_WORD] = superclass; }

TEST(a_lookup_notices_a_circle_of_superclasses) {
    static id volatile object; // it cannot be released afterwards
    object = [Lower new];
    overwrite_superclass([Upper class], [Lower class]);
    CHECK_DIES("go round in a circle", [object hash]);
}

TEST(a_flush_notices_a_class_that_is_its_own_superclass) {
    Class upper = [Upper class];
    overwrite_superclass([Lower class], [Lower class]);
    CHECK_DIES("go round in a circle", _objc_flush_caches(upper));
}

TEST(a_deep_family_is_no_circle) {
    Class cls = [NSObject class];
    for (char name[] = "Depth_"; name[5] < 'z'; name[5]++)
        objc_registerClassPair(cls = objc_allocateClassPair(cls, name, 0));
    CHECK(class_respondsToSelector(cls, @selector(hash)));
}

static void check_copy_is_refused(Class original) {
    static void *words[CLASS_WORDS];
    Class copy = memcpy(words, original, sizeof words);
    const char *message = "is used as a class, but";
    CHECK_DIES(message, class_addMethod(copy, @selector(count), (IMP)abort, "v@:"));
    CHECK_DIES(message, class_getInstanceMethod(copy, @selector(init)));
    CHECK_DIES(message, free(class_copyPropertyList(copy, NULL)));
    CHECK_DIES(message, objc_disposeClassPair(copy));
}

TEST(a_copy_of_a_compiled_class_is_refused) { check_copy_is_refused([Lower class]); }

TEST(a_copy_of_a_class_made_at_run_time_is_refused) {
    check_copy_is_refused(objc_allocateClassPair([NSObject class], "Made", 0));
}
