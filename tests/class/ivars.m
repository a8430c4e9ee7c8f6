// Describing, adding and sliding ivars. loader/grown_superclass.sh slides them across libraries.
#include "reflection.h"

typedef float Vector __attribute__((vector_size(16)));

@interface Base : NSObject {
  @public
    char _flag;
    id _object;
}
@end
@implementation Base
@end

@interface Derived : Base {
  @public
    short _small;
    double _real;
    int _numbers[3];
    unsigned _low : 3, _high : 5;
}
@end
@implementation Derived
@end

@interface Empty : Base
@end
@implementation Empty
@end

@interface Large : NSObject {
    char _bytes[61];
}
@end
@implementation Large
@end

// Clang makes ivar offsets constants when it sees every class up to NSObject. Under another root they stay variables.
OBJC_ROOT_CLASS @interface Root { Class isa; }
@end
@implementation Root
+ (Class)class {
    return self;
}
@end

@interface Slider : Root {
  @public
    char _byte;
    Vector _vector;
    int _number;
}
@end
@implementation Slider
@end

@interface SliderChild : Slider {
  @public
    char _last;
}
@end
@implementation SliderChild
@end

DECLARE_COMPILED_CLASS(Slider);
DECLARE_COMPILED_CLASS(Derived);

static ptrdiff_t offset_of(Class cls, const char *name) { return ivar_getOffset(class_getInstanceVariable(cls, name)); }

TEST(a_class_lists_its_own_ivars_in_order) {
    CHECK_LIST(class_copyIvarList, [Base class], ivar_getName, "_flag _object");
    CHECK_LIST(class_copyIvarList, [Derived class], ivar_getName, "_small _real _numbers _low _high");
    CHECK_LIST(class_copyIvarList, [NSObject class], ivar_getName, "isa");
    CHECK_LIST(class_copyIvarList, [Empty class], ivar_getName, "");
    CHECK_LIST(class_copyIvarList, Nil, ivar_getName, "");
}

TEST(an_ivar_has_the_compilers_offset_and_type) {
    Derived *object = instance_of([Derived class]);
    CHECK_EQ(offset_of([Derived class], "_real"), (char *)&object->_real - (char *)object);
    CHECK_EQ(offset_of([Derived class], "_object"), (char *)&object->_object - (char *)object);
    CHECK_STR(ivar_getTypeEncoding(class_getInstanceVariable([Derived class], "_numbers")), "[3i]");
    CHECK_STR(ivar_getTypeEncoding(class_getInstanceVariable([Derived class], "_high")), "b5");
}

TEST(lookup_searches_superclasses_only) {
    CHECK(class_getInstanceVariable([Base class], "_flag"));
    CHECK_EQ(class_getInstanceVariable([Derived class], "_flag"), class_getInstanceVariable([Base class], "_flag"));
    CHECK_EQ(class_getInstanceVariable([Base class], "_small"), NULL);
}

TEST(the_only_class_variable_is_the_roots_isa) {
    CHECK_STR(ivar_getName(class_getClassVariable([Derived class], "isa")), "isa");
    CHECK_EQ(class_getClassVariable([Derived class], "_small"), NULL);
}

TEST(null_is_tolerated) {
    CHECK_EQ(class_getInstanceVariable(Nil, "_flag"), NULL);
    CHECK_EQ(class_getInstanceVariable([Base class], NULL), NULL);
    CHECK_EQ(class_getClassVariable(Nil, "isa"), NULL);
    CHECK_EQ(ivar_getName(NULL), NULL);
    CHECK_EQ(ivar_getTypeEncoding(NULL), NULL);
    CHECK_EQ(ivar_getOffset(NULL), 0);
    CHECK(!class_addIvar(Nil, "x", 1, 0, "c"));
}

TEST(added_ivars_are_aligned_and_follow_the_superclass) {
    Class cls = objc_allocateClassPair([Base class], "Made", 0);
    char name[] = "first", type[] = "c";
    CHECK(class_addIvar(cls, name, 1, 0, type));
    name[0] = type[0] = '?';
    CHECK(class_addIvar(cls, "second", 2, 1, "s"));
    CHECK(class_addIvar(cls, "third", 16, 4, "[4f]"));
    CHECK(class_addIvar(cls, "fourth", 1, 0, "c"));
    objc_registerClassPair(cls);
    CHECK_LIST(class_copyIvarList, cls, ivar_getName, "first second third fourth");
    CHECK_STR(ivar_getTypeEncoding(class_getInstanceVariable(cls, "first")), "c");
    CHECK_EQ(offset_of(cls, "first"), 24);
    CHECK_EQ(offset_of(cls, "second"), 26);
    CHECK_EQ(offset_of(cls, "third"), 32);
    CHECK_EQ(offset_of(cls, "fourth"), 48);
    CHECK_EQ(class_getInstanceSize(cls), 56);
}

TEST(instances_have_room_for_added_ivars) {
    Class cls = objc_allocateClassPair([NSObject class], "Made", 0);
    CHECK(class_addIvar(cls, "bytes", 200, 0, "[200c]"));
    objc_registerClassPair(cls);
    char *objects[8];
    for (int i = 0; i < 8; i++) memset((objects[i] = (char *)instance_of(cls)) + 8, i, 200);
    for (int i = 0; i < 8; i++) CHECK(object_getClass((id)objects[i]) == cls && objects[i][207] == i);
}

TEST(an_ivar_that_cannot_be_added_changes_nothing) {
    Class cls = objc_allocateClassPair([NSObject class], "Made", 0);
    CHECK(class_addIvar(cls, "taken", 8, 3, "q"));
    CHECK(!class_addIvar(cls, "taken", 8, 3, "q"));
    CHECK(!class_addIvar(object_getClass(cls), "onMetaclass", 8, 3, "q"));
    CHECK(!class_addIvar(cls, "huge", (size_t)1 << 32, 3, "q"));
    CHECK(!class_addIvar(cls, "wraps", SIZE_MAX - 8, 3, "q"));
    CHECK(!class_addIvar(cls, "overaligned", 8, 200, "q"));
    objc_registerClassPair(cls);
    CHECK(!class_addIvar(cls, "late", 8, 3, "q"));
    CHECK(!class_addIvar([Base class], "compiled", 8, 3, "q"));
    CHECK_LIST(class_copyIvarList, cls, ivar_getName, "taken");
    CHECK_EQ(class_getInstanceSize(cls), 16);
}

TEST(layouts_are_copied_and_fixed_at_registration) {
    Class cls = objc_allocateClassPair([NSObject class], "Made", 0);
    uint8_t strong[] = {0x01, 0}, weak[] = {0x11, 0};
    CHECK(class_addIvar(cls, "strong", 8, 3, "@") && class_addIvar(cls, "weak", 8, 3, "@"));
    CHECK_EQ(class_getIvarLayout(cls), NULL);
    class_setIvarLayout(cls, strong);
    class_setWeakIvarLayout(cls, weak);
    objc_registerClassPair(cls);
    strong[0] = weak[0] = 0x02;
    CHECK_STDERR("class_setIvarLayout: ignored", class_setIvarLayout(cls, strong));
    CHECK_STDERR("class_setWeakIvarLayout: ignored", class_setWeakIvarLayout(cls, weak));
    CHECK_STR((const char *)class_getIvarLayout(cls), "\x01");
    CHECK_STR((const char *)class_getWeakIvarLayout(cls), "\x11");
}

TEST(ivars_slide_by_a_multiple_of_their_alignment) {
    class_setSuperclass(COMPILED_CLASS(Slider), [Large class]);
    // Large ends at 69 and Slider was compiled to start at 8: 61 bytes short, which the vector rounds up to 64.
    SliderChild *object = instance_of([SliderChild class]);
    CHECK_EQ(&object->_byte - (char *)object, 8 + 64);
    CHECK_EQ((char *)&object->_vector - (char *)object, 16 + 64);
    CHECK_EQ(offset_of([Slider class], "_number"), 32 + 64);
    CHECK_EQ(&object->_last - (char *)object, 36 + 64);
    CHECK_EQ(class_getInstanceSize([SliderChild class]), 40 + 64);
}

TEST(ivars_never_slide_down) {
    class_setSuperclass(COMPILED_CLASS(Derived), [NSObject class]);
    CHECK_EQ(offset_of([Derived class], "_small"), 24);
}

TEST_WITH_ENV(sliding_is_logged, "OBJC_PRINT_IVAR_SETUP=YES") {
    CHECK_STDERR("Slider", class_setSuperclass(COMPILED_CLASS(Slider), [Large class]);[Slider class]);
    CHECK_CONTAINS(check_captured(), "64");
}
