// For a program that is not position-independent, where the linker may copy a library's data into the program and give
// a library's function the address of a stub.
#include "check.h"
#include "family.h"

#include <objc/objc-internal.h>

@interface Local : Base
@end
@implementation Local
@end

TEST(a_librarys_class_has_one_address) {
    CHECK_EQ([Base class], objc_getClass("Base"));
    CHECK_EQ(class_getSuperclass([Local class]), [Base class]);
    CHECK_STR([[[Local new] autorelease] name], "base");
    CHECK([[[Local new] autorelease] isKindOfClass:[NSObject class]]);
    CHECK_CONTAINS(class_getImageName([Base class]), "libbase.so");
}

TEST(the_forwarder_has_one_address) {
    CHECK_EQ(class_getMethodImplementation([Local class], @selector(absent)), _objc_msgForward);
}

TEST(blocks_and_tagged_pointers_see_the_runtimes_data) {
    int captured = 5;
    int (^block)(void) = [^{ return captured; } copy];
    CHECK_EQ(block(), 5);
    [block release];
    _objc_registerTaggedPointerClass(2, [Local class]);
    CHECK_EQ([(id)_objc_makeTaggedPointer(2, 1) class], [Local class]);
}
