// test: arc -O0
// Reading, writing and copying ivars according to the ownership that ARC recorded.
#include "journal.h"

#define OBJC_ARC_UNAVAILABLE
#include <objc/NSObject.h>
#include <objc/objc-internal.h>

@interface Value : NSObject
@end

@implementation Value
- (void)dealloc {
    note("value");
}
@end

@interface Holder : NSObject {
  @public
    char _tag;
    id _strong;
    __weak id _weak;
    __unsafe_unretained id _unretained;
}
@end

@implementation Holder
@end

// The gap and the run are each too long for one byte of a layout.
@interface WideHolder : Holder {
  @public
    long _gap[20];
    id _run[20];
    __weak id _lastWeak;
}
@end

@implementation WideHolder
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([WideHolder class], name); }

// These take plain pointers, to keep ARC from adding references of its own.
static uintptr_t count_of(void *object) { return _objc_rootRetainCount((__bridge id)object); }
static void *new_value(void) { return (__bridge_retained void *)[Value new]; }
static void release(void *object) { objc_release((__bridge id)object); }

// The caller owns a copy, which the function's own declaration does not tell ARC.
extern id copy_of(id object, size_t extra) __asm__("object_copy") OBJC_RETURNS_RETAINED;

TEST(a_strong_ivar_owns_its_value) {
    Holder *holder = [WideHolder new];
    void *value = new_value();
    object_setIvar(holder, ivar("_strong"), (__bridge id)value);
    CHECK_EQ(count_of(value), 2);
    release(value);
    CHECK_EQ(object_getIvar(holder, ivar("_strong")), value);
    CHECK_JOURNAL("");
    object_setIvar(holder, ivar("_strong"), nil);
    CHECK_JOURNAL("value");
}

TEST(a_weak_ivar_is_zeroed) {
    WideHolder *holder = [WideHolder new];
    void *value = new_value();
    object_setIvar(holder, ivar("_weak"), (__bridge id)value);
    object_setIvarWithStrongDefault(holder, ivar("_lastWeak"), (__bridge id)value);
    CHECK_EQ(count_of(value), 1);
    @autoreleasepool {
        CHECK_EQ(object_getIvar(holder, ivar("_lastWeak")), value);
    }
    release(value);
    CHECK_JOURNAL("value");
    CHECK(!holder->_weak && !object_getIvar(holder, ivar("_lastWeak")));
}

TEST(an_unretained_ivar_is_only_assigned) {
    Holder *holder = [WideHolder new];
    void *value = new_value();
    object_setIvarWithStrongDefault(holder, ivar("_unretained"), (__bridge id)value);
    CHECK_EQ(holder->_unretained, value);
    CHECK_EQ(count_of(value), 1);
    release(value);
}

TEST(an_ivar_of_unknown_ownership_follows_the_default) {
    Class cls = objc_allocateClassPair([NSObject class], "Unknown", 0);
    class_addIvar(cls, "slot", sizeof(id), 3, "@");
    objc_registerClassPair(cls);
    Ivar slot = class_getInstanceVariable(cls, "slot");
    id holder = [cls new];
    void *value = new_value();

    CHECK_EQ(object_setInstanceVariable(holder, "slot", value), slot);
    CHECK_EQ(count_of(value), 1);
    void *read = NULL;
    CHECK_EQ(object_getInstanceVariable(holder, "slot", &read), slot);
    CHECK_EQ(read, value);
    object_setIvar(holder, slot, nil);
    CHECK_EQ(count_of(value), 1);

    CHECK_EQ(object_setInstanceVariableWithStrongDefault(holder, "slot", value), slot);
    CHECK_EQ(count_of(value), 2);
    object_setIvarWithStrongDefault(holder, slot, nil);
    CHECK_EQ(count_of(value), 1);
    release(value);
}

TEST(a_missing_object_or_ivar_is_harmless) {
    id holder = [Holder new];
    void *read = &read;
    CHECK_EQ(object_getInstanceVariable(holder, "missing", &read), NULL);
    CHECK_EQ(read, NULL);
    CHECK_EQ(object_setInstanceVariable(holder, "missing", NULL), NULL);
    CHECK_EQ(object_setInstanceVariable(nil, "_strong", NULL), NULL);
    object_setIvar(nil, ivar("_strong"), holder);
    object_setIvar(holder, NULL, holder);
    CHECK(!object_getIvar(nil, ivar("_strong")) && !object_getIvar(holder, NULL) && !copy_of(nil, 0));
}

TEST(a_copy_has_references_of_its_own) {
    void *owned = new_value();
    void *watched = new_value();
    WideHolder *original = [WideHolder new];
    original->_tag = 't';
    original->_gap[19] = 19;
    original->_strong = original->_run[0] = original->_run[19] = (__bridge id)owned;
    original->_weak = original->_lastWeak = original->_unretained = (__bridge id)watched;

    WideHolder *copy = copy_of(original, 0);
    CHECK(copy != original && [copy class] == [WideHolder class] && copy->_tag == 't' && copy->_gap[19] == 19);
    CHECK_EQ(count_of(owned), 7);
    CHECK_EQ(count_of(watched), 1);
    original = nil;
    CHECK_EQ(count_of(owned), 4);

    CHECK(copy->_weak == (__bridge id)watched && copy->_lastWeak == (__bridge id)watched);
    release(watched);
    CHECK(!copy->_weak && !copy->_lastWeak);
    copy = nil;
    CHECK_EQ(count_of(owned), 1);
    release(owned);
}

TEST(a_copy_takes_the_extra_bytes_but_not_the_count_or_the_associations) {
    static const char key;
    id original = class_createInstance([Holder class], 100);
    memcpy((char *)object_getIndexedIvars(original) + 95, "tail", 5);
    objc_setAssociatedObject(original, &key, [Value new], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    void *extra_reference = (__bridge_retained void *)original;

    void *copy = (__bridge_retained void *)copy_of(original, 100);
    CHECK_STR((char *)object_getIndexedIvars((__bridge id)copy) + 95, "tail");
    CHECK_EQ(count_of(copy), 1);
    CHECK_EQ(objc_getAssociatedObject((__bridge id)copy, &key), nil);
    release(copy);
    release(extra_reference);
}
