// Compiled with ARC, and knowing nothing of its superclass's ivars.
#include "check.h"
#include "parent.h"

#include <objc/objc-internal.h>

#include <string.h>

typedef float Vector __attribute__((vector_size(16)));

@interface Child : Parent {
  @public
    id _pointer;
    struct {
        char bytes[120];
    } _record;
    Vector _vector;
    int _number;
}
@end
@implementation Child
@end

@interface Grandchild : Child {
  @public
    __weak id _weak;
}
@end
@implementation Grandchild
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([Grandchild class], name); }
static ptrdiff_t offset(const char *name) { return ivar_getOffset(ivar(name)); }

TEST(ivars_slide_together_and_stay_aligned) {
    ptrdiff_t start = offset("_pointer");
    CHECK(start >= (ptrdiff_t)class_getInstanceSize([Parent class]));
    CHECK(start < (ptrdiff_t)class_getInstanceSize([Parent class]) + 16);
    CHECK(offset("_record") == start + 8 && offset("_vector") == start + 136 && offset("_number") == start + 152);
    CHECK_EQ(offset("_vector") % 16, 0);
    CHECK(offset("_weak") >= start + 156);
    CHECK_EQ(class_getInstanceSize([Grandchild class]), offset("_weak") + 8);
}

TEST(no_ivar_overlaps_another) {
    Grandchild *object = [Grandchild new];
    [object fill];
    object->_weak = object->_pointer = [NSObject new];
    memset(&object->_record, 0xff, sizeof object->_record);
    object->_vector = (Vector){1, 2, 3, 4};
    object->_number = -1;
    CHECK([object isIntact] && object->_weak == object->_pointer &&
          [object->_pointer isMemberOfClass:[NSObject class]]);
    CHECK(object->_record.bytes[119] == (char)0xff && object->_vector[0] == 1 && object->_vector[3] == 4);
}

TEST(ownership_slides_with_the_ivars) {
    CHECK_EQ(_class_getIvarMemoryManagement([Grandchild class], ivar("_pointer")), objc_ivar_memoryStrong);
    CHECK_EQ(_class_getIvarMemoryManagement([Grandchild class], ivar("_weak")), objc_ivar_memoryWeak);
}
