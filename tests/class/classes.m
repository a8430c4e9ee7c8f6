// Classes and metaclasses, and how they are found.
#include "reflection.h"

@interface Animal : NSObject {
    char _legs;
}
@end
@implementation Animal
@end

@interface Dog : Animal
@end
@implementation Dog
@end

// It claims to be an Animal.
@interface Disguised : NSObject
@end
@implementation Disguised
- (Class)class {
    return [Animal class];
}
@end

OBJC_ROOT_CLASS @interface OtherRoot { Class isa; }
@end
@implementation OtherRoot
- (long)answer {
    return 42;
}
@end

TEST(classes_are_found_by_name) {
    Class dog = objc_getClass("Dog");
    CHECK_EQ(dog, [Dog class]);
    CHECK_EQ(objc_lookUpClass("Dog"), dog);
    CHECK_EQ(objc_getRequiredClass("Dog"), dog);
    CHECK_EQ(objc_getMetaClass("Dog"), object_getClass(dog));
    CHECK_STR(class_getName(dog), "Dog");
    CHECK_STR(class_getName(object_getClass(dog)), "Dog");
    CHECK_STR(object_getClassName(instance_of(dog)), "Dog");
}

TEST(an_unknown_name_gives_nil) {
    CHECK_EQ(objc_getClass("dog"), Nil);
    CHECK_EQ(objc_getClass(""), Nil);
    CHECK_EQ(objc_lookUpClass("Cat"), Nil);
    CHECK_STDERR("no class is named Cat", CHECK_EQ(objc_getMetaClass("Cat"), Nil));
    CHECK_DIES("no class is named Cat", objc_getRequiredClass("Cat"));
}

TEST(metaclasses_parallel_the_classes_and_end_at_the_root) {
    Class root = [NSObject class], root_meta = object_getClass(root);
    CHECK_EQ(class_getSuperclass([Dog class]), [Animal class]);
    CHECK_EQ(class_getSuperclass(root), Nil);
    CHECK_EQ(class_getSuperclass(objc_getMetaClass("Dog")), objc_getMetaClass("Animal"));
    CHECK_EQ(class_getSuperclass(root_meta), root);
    CHECK_EQ(object_getClass(objc_getMetaClass("Dog")), root_meta);
    CHECK_EQ(object_getClass(root_meta), root_meta);
}

TEST(classes_metaclasses_and_instances_are_told_apart) {
    CHECK(!class_isMetaClass([Dog class]));
    CHECK(class_isMetaClass(objc_getMetaClass("Dog")));
    CHECK(object_isClass([Dog class]));
    CHECK(object_isClass(objc_getMetaClass("Dog")));
    CHECK(!object_isClass(instance_of([Dog class])));
}

TEST(a_class_answers_its_roots_instance_methods) {
    Class root = objc_getClass("OtherRoot");
    CHECK_EQ(send_long(root, @selector(answer)), 42);
    CHECK_EQ(send_long(object_getClass(root), @selector(answer)), 42);
    CHECK_EQ(class_getClassMethod(root, @selector(answer)), class_getInstanceMethod(root, @selector(answer)));
}

TEST(instance_sizes_are_whole_words) {
    CHECK_EQ(class_getInstanceSize([NSObject class]), 8);
    CHECK_EQ(class_getInstanceSize([Animal class]), 16);
    CHECK_EQ(class_getInstanceSize([Dog class]), 16);
    CHECK_EQ(class_getInstanceSize(objc_getMetaClass("Dog")), 40);
}

TEST(a_version_belongs_to_one_class) {
    CHECK_EQ(class_getVersion([Animal class]), 0);
    class_setVersion([Animal class], -12345);
    CHECK_EQ(class_getVersion([Animal class]), -12345);
    CHECK_EQ(class_getVersion([Dog class]), 0);
    CHECK_EQ(class_getVersion(objc_getMetaClass("Animal")), 7);
}

TEST(the_real_class_is_seen_through_a_disguise) {
    id object = instance_of(objc_getClass("Disguised"));
    CHECK_STR(object_getClassName(object), "Disguised");
    CHECK_EQ(object_getClass(object), objc_getClass("Disguised"));
    CHECK([object isKindOfClass:[Animal class]]);
    CHECK([object isMemberOfClass:[Animal class]]);
}

TEST(nil_is_tolerated) {
    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK_EQ(object_getClass(nil), Nil);
    CHECK_EQ(objc_getClass(NULL), Nil);
    CHECK_EQ(objc_lookUpClass(NULL), Nil);
    CHECK_EQ(objc_getMetaClass(NULL), Nil);
    CHECK_EQ(class_getSuperclass(Nil), Nil);
    CHECK_EQ(class_getInstanceSize(Nil), 0);
    class_setVersion(Nil, 3);
    CHECK_EQ(class_getVersion(Nil), 0);
    CHECK(!class_isMetaClass(Nil));
    CHECK(!object_isClass(nil));
}

TEST(a_debugger_finds_the_class_in_a_packed_isa) {
    id dog = [instance_of([Dog class]) retain];
    uintptr_t isa = *(uintptr_t *)dog;
    CHECK(isa != (uintptr_t)[Dog class]);
    CHECK_EQ(isa & objc_debug_isa_magic_mask, objc_debug_isa_magic_value);
    CHECK_EQ(isa & objc_debug_isa_class_mask, [Dog class]);
    CHECK_EQ(objc_debug_isa_magic_mask & objc_debug_isa_class_mask, 0);
    [dog release];
}

TEST(a_class_object_has_a_raw_isa) {
    uintptr_t isa = *(uintptr_t *)[Dog class];
    CHECK_EQ(isa, objc_getMetaClass("Dog"));
    CHECK((isa & objc_debug_isa_magic_mask) != objc_debug_isa_magic_value);
}

TEST_WITH_ENV(packing_can_be_turned_off, "OBJC_DISABLE_NONPOINTER_ISA=YES") {
    id dog = [instance_of([Dog class]) retain];
    CHECK_EQ(*(uintptr_t *)dog, [Dog class]);
    CHECK_EQ([dog retainCount], 2);
    [dog release];
}

DECLARE_COMPILED_CLASS(Animal);

TEST(a_debugger_can_ask_whether_a_pointer_is_a_class) {
    static void *zeroes[8];
    struct objc_object stranger = {(Class)zeroes};
    CHECK_EQ(gdb_class_getClass(COMPILED_METACLASS(Animal)), COMPILED_METACLASS(Animal));
    CHECK_EQ(gdb_class_getClass((Class)8), Nil);
    CHECK_EQ(gdb_class_getClass([Dog class]), [Dog class]);
    CHECK_EQ(gdb_object_getClass(instance_of([Dog class])), [Dog class]);
    CHECK_EQ(gdb_class_getClass((Class)zeroes), Nil);
    CHECK_EQ(gdb_object_getClass((id)&stranger), Nil);
    CHECK_EQ(gdb_class_getClass(Nil), Nil);
    CHECK_EQ(gdb_object_getClass(nil), Nil);
}
