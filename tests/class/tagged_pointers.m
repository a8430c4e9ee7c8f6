#include "reflection.h"

#include <russet/russet.h>

@interface Small : NSObject
@end
@implementation Small
- (long)value {
    return _objc_getTaggedPointerSignedValue(self);
}
@end

@interface Extended : Small
@end
@implementation Extended
- (long)value {
    return [super value] * 2;
}
@end

@interface Uncounted : NSObject
@end
@implementation Uncounted
- (id)retain {
    FAIL("-retain was sent");
}
- (oneway void)release {
    FAIL("-release was sent");
}
- (id)autorelease {
    FAIL("-autorelease was sent");
}
@end

DECLARE_COMPILED_CLASS(Small);

static id tagged(objc_tag_index_t tag, long value) { return (id)_objc_makeTaggedPointer(tag, (uintptr_t)value); }

TEST(every_tag_has_a_class_of_its_own) {
    static Class classes[OBJC_TAG_Last52BitPayload + 1];
    for (int tag = 0; tag <= OBJC_TAG_Last52BitPayload; tag++) {
        if (tag == OBJC_TAG_RESERVED_7) continue;
        CHECK_EQ(_objc_getClassForTag(tag), Nil);
        classes[tag] = new_subclass([Small class], sel_getName(numbered_selector("Tag", tag)));
        _objc_registerTaggedPointerClass(tag, classes[tag]);
    }
    for (int tag = 0; tag <= OBJC_TAG_Last52BitPayload; tag++) {
        if (tag == OBJC_TAG_RESERVED_7) continue;
        id object = tagged(tag, -tag);
        CHECK(_objc_isTaggedPointer(object) && _objc_getTaggedPointerTag(object) == tag);
        CHECK_EQ(_objc_getClassForTag(tag), classes[tag]);
        CHECK_EQ(object_getClass(object), classes[tag]);
        CHECK_EQ([object class], classes[tag]);
        CHECK_EQ([(Small *)object value], -tag);
    }
}

TEST(messages_reach_an_unused_class_and_super) {
    _objc_registerTaggedPointerClass(1, COMPILED_CLASS(Small));
    _objc_registerTaggedPointerClass(200, [Extended class]);
    for (int round = 0; round < 2; round++) {
        CHECK_EQ([(Small *)tagged(1, (1L << 59) - 1) value], (1L << 59) - 1);
        CHECK_EQ([(Small *)tagged(200, (1L << 51) - 1) value], (1L << 52) - 2);
    }
    CHECK_STR(object_getClassName(tagged(200, 0)), "Extended");
    CHECK([tagged(200, 0) isKindOfClass:[Small class]] && objc_opt_isKindOfClass(tagged(200, 0), [Small class]));
    CHECK(!object_isClass(tagged(1, 0)));
    CHECK_EQ(gdb_object_getClass(tagged(1, 0)), [Small class]);
}

TEST(counting_skips_tagged_pointers) {
    _objc_registerTaggedPointerClass(2, [Uncounted class]);
    id object = tagged(2, 99), weak = nil;
    @autoreleasepool {
        CHECK_EQ(objc_retain(object), object);
        CHECK_EQ(objc_autorelease(object), object);
        objc_storeWeak(&weak, object);
        for (int i = 0; i < 3; i++) objc_release(object);
    }
    CHECK_EQ(objc_loadWeak(&weak), object);
}

TEST(the_roots_counting_methods_leave_them_alone) {
    _objc_registerTaggedPointerClass(2, [Small class]);
    id object = tagged(2, 99);
    CHECK_EQ(send_long(object, @selector(retain)), object);
    for (int i = 0; i < 3; i++) send_long(object, @selector(release));
    CHECK([object retainCount] > 0);
    CHECK_EQ([(Small *)object value], 99);
}

TEST(an_unknown_selector_names_the_tags_class) {
    _objc_registerTaggedPointerClass(2, [Small class]);
    CHECK_DIES("-[Small absent]", send_long(tagged(2, 0), @selector(absent)));
}

TEST(a_message_to_a_tag_without_a_class_names_the_selector) {
    CHECK_DIES("absent", send_long(tagged(3, 0), @selector(absent)));
    CHECK_DIES("absent", send_long(tagged(30, 0), @selector(absent)));
}

TEST(a_tag_must_be_valid_and_have_one_class) {
    _objc_registerTaggedPointerClass(3, [Small class]);
    _objc_registerTaggedPointerClass(3, [Small class]);
    CHECK_DIES("tag 3 belongs to Small", _objc_registerTaggedPointerClass(3, [Extended class]));
    CHECK_DIES("there is no tag 7", _objc_registerTaggedPointerClass(7, [Small class]));
    CHECK_DIES("there is no tag 264", _objc_registerTaggedPointerClass(264, [Small class]));
    CHECK_EQ(_objc_getClassForTag(264), Nil);
}

TEST(values_are_obfuscated) {
    CHECK_EQ(objc_debug_taggedpointer_mask, 1);
    CHECK(objc_debug_taggedpointer_obfuscator != 0);
    CHECK_EQ(objc_debug_taggedpointer_obfuscator & objc_debug_taggedpointer_mask, 0);
}

TEST_WITH_ENV(obfuscation_can_be_turned_off, "OBJC_DISABLE_TAG_OBFUSCATION=YES") {
    _objc_registerTaggedPointerClass(3, [Small class]);
    CHECK_EQ(tagged(3, 0x12), 0x127);
    CHECK_EQ([(Small *)tagged(3, 0x12) value], 0x12);
}

TEST_WITH_ENV(tagged_pointers_can_be_turned_off, "OBJC_DISABLE_TAGGED_POINTERS=YES") {
    CHECK(!_objc_taggedPointersEnabled());
    CHECK_DIES("while OBJC_DISABLE_TAGGED_POINTERS is set", _objc_registerTaggedPointerClass(3, [Small class]));
}

TEST(a_small_class_owns_three_low_bits_whatever_the_rest) {
    for (unsigned bits = 1; bits <= 7; bits++) {
        Class cls = new_subclass([Uncounted class], sel_getName(numbered_selector("Bits", (int)bits)));
        CHECK(russet_small_class_register(cls, bits));
        CHECK(!russet_small_class_register([Small class], bits));
        for (uintptr_t rest = 0; rest < 0x2000; rest += 0x1f8) {
            id object = (id)(rest | bits);
            CHECK([object class] == cls && object_getClass(object) == cls && objc_retain(object) == object);
        }
    }
    CHECK(!russet_small_class_register([Small class], 0) && !russet_small_class_register([Small class], 8));
}
