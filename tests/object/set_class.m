// object_setClass changes the class and nothing else.
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

@interface Renamed : Mortal
@end

@implementation Renamed
+ (void)initialize {
    note("initialize");
}
- (void)dealloc {
    note("renamed");
    [super dealloc];
}
@end

@interface Small : NSObject
@end

@implementation Small
@end

TEST(the_count_associations_and_weak_references_stay) {
    static const char key;
    id slot;
    id object = [mortal("object") retain];
    id value = mortal("value");
    objc_setAssociatedObject(object, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    objc_initWeak(&slot, object);

    CHECK_EQ(object_setClass(object, objc_getClass("Renamed")), [Mortal class]);
    CHECK_JOURNAL("initialize");
    CHECK_STR(object_getClassName(object), "Renamed");
    CHECK_EQ([object retainCount], 2);
    [object release];
    [object release];
    CHECK_JOURNAL("renamed, object, value");
    CHECK_EQ(slot, nil);
}
TEST_AGAIN(also_with_a_raw_isa, the_count_associations_and_weak_references_stay, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(nil_has_no_class) {
    CHECK_EQ(object_setClass(nil, [Small class]), Nil);
    CHECK_EQ(object_getClass(nil), Nil);
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK(!object_isClass(nil));
}

TEST(a_class_and_a_metaclass_are_classes) {
    id object = [Small new];
    CHECK(!object_isClass(object) && object_isClass([Small class]) && object_isClass(objc_getMetaClass("Small")));
    [object release];
}

TEST(zeroed_static_memory_becomes_an_object) {
    static void *storage[2];
    id object = (id)storage;
    CHECK_EQ(object_setClass(object, [Small class]), Nil);
    CHECK_EQ([[object retain] class], [Small class]);
    CHECK_EQ([object retainCount], 2);
}

TEST(a_raw_isa_stays_raw) {
    static Class storage[2];
    storage[0] = [NSObject class];
    CHECK_EQ(object_setClass((id)storage, [Small class]), [NSObject class]);
    CHECK_EQ(storage[0], [Small class]);
}

// The heap must free by address: were this block taken for a small one, the next small object would be handed it.
TEST(an_object_is_freed_at_its_real_size) {
    [[Small new] release];
    id large = class_createInstance([NSObject class], 5000);
    object_setClass(large, [Small class]);
    CHECK(russet_allocation_size(large) > 5000);
    [large release];
    id small = [Small new];
    CHECK(russet_allocation_size(small) < 100);
    [small release];
}

TEST(changes_of_class_lose_no_retain) {
    enum { COUNT = 30000 };
    id object = [NSObject new];
    Class even = [NSObject class], odd = [Small class];
    on_threads(2, ^(int thread) {
        for (int i = 0; i < COUNT; i++)
            thread ? (void)[object retain] : (void)object_setClass(object, i % 2 ? odd : even);
    });
    CHECK_EQ([object retainCount], COUNT + 1);
    CHECK_EQ([object class], [Small class]);
    for (int i = 0; i <= COUNT; i++) [object release];
}
