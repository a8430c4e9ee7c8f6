// Classes that are made, duplicated and disposed of while the program runs.
#include "mortal.h"
#include "reflection.h"

@protocol Marked
@end

@interface Original : NSObject <Marked>
@property long value;
@end
@implementation Original
+ (void)initialize {
    note("%s", class_getName(self));
}
+ (long)kind {
    return 1;
}
- (long)answer {
    return 2;
}
@end

TEST(a_class_is_found_only_once_registered) {
    char name[] = "Made";
    Class cls = objc_allocateClassPair([Original class], name, 0);
    name[0] = '?';
    CHECK_STR(class_getName(cls), "Made");
    CHECK_EQ(objc_getClass("Made"), Nil);
    objc_registerClassPair(cls);
    CHECK_EQ(objc_getClass("Made"), cls);
    CHECK_EQ(class_getSuperclass(cls), [Original class]);
    CHECK(class_isMetaClass(object_getClass(cls)));
    CHECK_EQ(class_getSuperclass(object_getClass(cls)), objc_getMetaClass("Original"));
    CHECK_EQ(object_getClass(object_getClass(cls)), objc_getMetaClass("NSObject"));
}

TEST(a_made_class_inherits_overrides_and_is_initialized) {
    Class cls = objc_allocateClassPair(objc_getClass("Original"), "Made", 0);
    class_addMethod(cls, @selector(answer), returning(20), "q@:");
    class_addMethod(object_getClass(cls), @selector(extra), returning(30), "q@:");
    objc_registerClassPair(cls);
    CHECK_JOURNAL("");
    Original *object = instance_of(cls);
    CHECK_JOURNAL("Original, Made");
    object.value = 5;
    CHECK(object.value == 5 && [object answer] == 20);
    CHECK([cls kind] == 1 && send_long(cls, @selector(extra)) == 30);
}

TEST(a_taken_name_or_an_unfinished_superclass_is_refused) {
    CHECK_EQ(objc_allocateClassPair([NSObject class], "Original", 0), Nil);
    Class unfinished = objc_allocateClassPair([NSObject class], "Unfinished", 0);
    CHECK_EQ(objc_allocateClassPair(unfinished, "Child", 0), Nil);
    objc_registerClassPair(unfinished);
    CHECK_EQ(objc_allocateClassPair([NSObject class], "Unfinished", 0), Nil);
}

TEST(a_made_root_closes_its_own_loop) {
    Class root = objc_allocateClassPair(Nil, "Root", 0), meta = object_getClass(root);
    class_addMethod(root, @selector(answer), returning(3), "q@:");
    objc_registerClassPair(root);
    CHECK(class_getSuperclass(root) == Nil && class_getSuperclass(meta) == root && object_getClass(meta) == meta);
    CHECK_EQ(class_getInstanceSize(root), 8);
    id object = class_createInstance(new_subclass(root, "Sprout"), 0);
    CHECK_EQ(send_long(object, @selector(answer)), 3);
    CHECK_EQ(send_long(root, @selector(answer)), 3);
    object_dispose(object);
}

TEST(extra_bytes_follow_the_class_and_the_metaclass) {
    enum { EXTRA = 300 };
    static const char zeroes[EXTRA];
    Class cls = objc_allocateClassPair([Original class], "Made", EXTRA);
    objc_registerClassPair(cls);
    Class both[] = {cls, object_getClass(cls)};
    for (int i = 0; i < 2; i++) {
        CHECK(memcmp(object_getIndexedIvars(both[i]), zeroes, EXTRA) == 0);
        memset(object_getIndexedIvars(both[i]), 0xff, EXTRA);
    }
    CHECK([cls kind] == 1 && [instance_of(cls) answer] == 2);
}

TEST(extra_bytes_that_overflow_give_nil) {
    CHECK_EQ(objc_allocateClassPair([Original class], "Made", SIZE_MAX - 16), Nil);
    CHECK(new_subclass([Original class], "Made"));
}

TEST(a_class_can_live_in_the_callers_memory) {
    static _Alignas(16) char storage[2][OBJC_MAX_CLASS_SIZE];
    Class cls = (Class)(void *)storage[0], meta = (Class)(void *)storage[1];
    CHECK_EQ(objc_initializeClassPair([Original class], "Original", cls, meta), Nil);
    CHECK_EQ(objc_initializeClassPair([Original class], "Placed", cls, meta), cls);
    objc_registerClassPair(cls);
    CHECK_EQ(objc_getMetaClass("Placed"), meta);
    CHECK_EQ([instance_of(cls) answer], 2);
}

TEST(registering_twice_or_a_compiled_class_is_reported) {
    Class cls = new_subclass([Original class], "Made");
    CHECK_STDERR("Made has been registered before", objc_registerClassPair(cls));
    CHECK_STDERR("Original is not what", objc_registerClassPair([Original class]));
    CHECK_EQ([instance_of(cls) answer], 2);
}

TEST(a_duplicate_shares_all_but_its_instance_methods) {
    Class original = [Original class], twin = objc_duplicateClass(original, "Twin", 0);
    CHECK(twin != original && objc_getClass("Twin") == twin);
    CHECK_STR(class_getName(twin), "Twin");
    CHECK_EQ(object_getClass(twin), object_getClass(original));
    CHECK_EQ(class_getSuperclass(twin), [NSObject class]);
    CHECK_EQ(class_getInstanceSize(twin), class_getInstanceSize(original));
    CHECK(class_conformsToProtocol(twin, @protocol(Marked)) && class_getProperty(twin, "value"));
    CHECK_LIST(class_copyIvarList, twin, ivar_getName, "_value");

    Original *first = instance_of(original), *second = instance_of(twin);
    CHECK_EQ(object_getClass(second), twin);
    CHECK([first answer] == 2 && [second answer] == 2);
    method_setImplementation(class_getInstanceMethod(twin, @selector(answer)), returning(20));
    CHECK([first answer] == 2 && [second answer] == 20);
}

TEST(replacing_a_duplicates_property_spares_the_original) {
    Class original = [Original class], twin = objc_duplicateClass(original, "Twin", 0);
    objc_property_t shared = class_getProperty(original, "value");
    CHECK_EQ(class_getProperty(twin, "value"), shared);
    class_replaceProperty(twin, "value", &(objc_property_attribute_t){"T", "d"}, 1);
    CHECK_STR(property_getAttributes(class_getProperty(twin, "value")), "Td");
    CHECK_LIST(class_copyPropertyList, twin, property_getName, "value");
    CHECK_STR(property_getAttributes(shared), "Tq,V_value");
    objc_disposeClassPair(twin);
    CHECK_STR(property_getAttributes(class_getProperty(original, "value")), "Tq,V_value");
}

TEST(a_duplicate_sees_changes_to_its_superclass) {
    id object = instance_of(objc_duplicateClass([Original class], "Twin", 0));
    CHECK(![object respondsToSelector:@selector(late)]);
    class_addMethod([NSObject class], @selector(late), returning(9), "q@:");
    CHECK_EQ(send_long(object, @selector(late)), 9);
}

TEST(disposal_frees_the_name_and_leaves_no_method_behind) {
    for (int round = 0; round < 200; round++) {
        Class cls = objc_allocateClassPair([Mortal class], "Again", 0);
        CHECK(class_addIvar(cls, "ivar", 8, 3, "q") && class_addProtocol(cls, @protocol(Marked)));
        CHECK(class_addProperty(cls, "property", NULL, 0));
        if (round % 2) class_addMethod(object_getClass(cls), @selector(odd), returning(round), "q@:");
        objc_registerClassPair(cls);
        CHECK_EQ([cls respondsToSelector:@selector(odd)], round % 2);
        if (round % 2) CHECK_EQ(send_long(cls, @selector(odd)), round);
        objc_disposeClassPair(cls);
        CHECK_EQ(objc_getClass("Again"), Nil);
    }
    // This visits every subclass that Mortal is believed to have.
    CHECK(class_addMethod([Mortal class], @selector(late), returning(1), "q@:"));
}

TEST(disposing_of_one_class_leaves_its_siblings_reachable) {
    Class first = new_subclass([Original class], "First"), second = new_subclass([Original class], "Second");
    Class third = new_subclass([Original class], "Third");
    CHECK([first kind] == 1 && [second kind] == 1 && [third kind] == 1);
    objc_disposeClassPair(second);
    class_replaceMethod(objc_getMetaClass("Original"), @selector(kind), returning(10), "q@:");
    CHECK([first kind] == 10 && [third kind] == 10);
}

TEST(an_unregistered_class_can_be_disposed_of_without_harm_to_its_namesake) {
    Class abandoned = objc_allocateClassPair([NSObject class], "Made", 0);
    Class kept = new_subclass([NSObject class], "Made");
    objc_disposeClassPair(abandoned);
    CHECK_EQ(objc_getClass("Made"), kept);
}

TEST(disposal_releases_associations) {
    Class cls = new_subclass([NSObject class], "Made");
    id witness = mortal("released");
    objc_setAssociatedObject(cls, "key", witness, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_setAssociatedObject(object_getClass(cls), "key", witness, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [witness release];
    CHECK_JOURNAL("");
    objc_disposeClassPair(cls);
    CHECK_JOURNAL("released");
}

TEST(a_compiled_class_a_metaclass_or_a_parent_is_not_disposed_of) {
    Class parent = new_subclass([Original class], "Parent"), child = new_subclass(parent, "Child");
    CHECK_STDERR("Original is kept", objc_disposeClassPair([Original class]));
    CHECK_STDERR("Child is kept: this is its metaclass", objc_disposeClassPair(object_getClass(child)));
    CHECK_STDERR("Parent is kept: its subclasses", objc_disposeClassPair(parent));
    CHECK_EQ([instance_of(child) answer], 2);
}
