// The way back: -dealloc, the ivars, the associations, the weak references, and then the memory.
#include "mortal.h"

#include <objc/objc-internal.h>

#include <stdlib.h>

static const char key;

@interface Heir : Mortal
@end

@implementation Heir
- (void)dealloc {
    note("heir");
    [super dealloc];
}
@end

static void attach(id owner, id value) {
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
}

TEST(associations_go_after_dealloc_and_before_weak_slots) {
    static id slot;
    __block Heir *object = [Heir new]; // so that the block below does not retain it
    object->_name = "base";
    objc_initWeak(&slot, object);
    attach(object, mortal_with_last_words("association", ^(id dying) {
               CHECK(dying && slot == object);
               CHECK_EQ(objc_loadWeakRetained(&slot), nil);
           }));
    [object release];
    CHECK_JOURNAL("heir, base, association");
    CHECK_EQ(slot, nil);
}
TEST_AGAIN(also_with_a_raw_isa, associations_go_after_dealloc_and_before_weak_slots, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(an_association_made_in_dealloc_is_released) {
    [mortal_with_last_words("owner", ^(id dying) { attach(dying, mortal("late")); }) release];
    CHECK_JOURNAL("owner, late");
}

TEST(an_object_with_no_dealloc_of_its_own_is_cleaned_up_too) {
    for (int round = 0; round < 3; round++) {
        id object = [NSObject new];
        CHECK_EQ(objc_getAssociatedObject(object, &key), nil);
        attach(object, mortal("association"));
        [object release];
        CHECK_JOURNAL("association");

        id slot;
        objc_initWeak(&slot, object = [NSObject new]);
        [object release];
        CHECK_EQ(slot, nil);
    }
}

TEST(dispose_sends_no_dealloc) {
    id slot;
    id object = mortal("owner");
    objc_initWeak(&slot, object);
    attach(object, mortal("association"));
    CHECK_EQ(object_dispose(object), nil);
    CHECK_JOURNAL("association");
    CHECK_EQ(slot, nil);
    CHECK_EQ(object_dispose(nil), nil);
    CHECK_EQ(objc_destructInstance(nil), NULL);
}

TEST(destructing_leaves_the_memory_to_its_owner) {
    _Alignas(16) char bytes[64] = {0};
    for (int round = 0; round < 2; round++) {
        id object = objc_constructInstance([Mortal class], bytes);
        CHECK_EQ(object, bytes);
        CHECK_EQ([object retainCount], 1);
        CHECK_EQ(objc_getAssociatedObject(object, &key), nil);
        id slot;
        objc_initWeak(&slot, object);
        attach(object, mortal("association"));
        [object retain];
        bytes[63] = 'x';

        CHECK_EQ(objc_destructInstance(object), bytes);
        CHECK_JOURNAL("association");
        CHECK_EQ(slot, nil);
        CHECK_EQ(bytes[63], 'x');
        memset(bytes, 0, sizeof bytes);
    }
    CHECK_EQ(objc_constructInstance(Nil, bytes), nil);
    CHECK_EQ(objc_constructInstance([Mortal class], NULL), nil);
}
TEST_AGAIN(raw_destructing_forgets_the_count, destructing_leaves_the_memory_to_its_owner,
           "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(an_object_in_memory_from_malloc_dies_like_any_other) {
    for (int round = 0; round < 3; round++) {
        Mortal *object = objc_constructInstance([Mortal class], calloc(1, class_getInstanceSize([Mortal class])));
        object->_name = "constructed";
        [object release];
        CHECK_JOURNAL("constructed");
        [objc_constructInstance([NSObject class], calloc(1, 8)) release];
    }
}

static id slot_of_self_freeing;

@interface SelfFreeing : NSObject
@end

@implementation SelfFreeing
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
- (void)dealloc {
    CHECK_EQ(slot_of_self_freeing, self);
    objc_clear_deallocating(self);
    note(slot_of_self_freeing ? "stale" : "cleared");
    free(self);
}
#pragma clang diagnostic pop
@end

TEST(a_class_that_frees_itself_can_clear_its_weak_references) {
    id object = objc_constructInstance([SelfFreeing class], calloc(1, 16));
    objc_initWeak(&slot_of_self_freeing, object);
    [object release];
    CHECK_JOURNAL("cleared");
}

@interface Deferring : Mortal
@end

@implementation Deferring
- (void)_objc_initiateDealloc {
    note("initiated");
}
@end

@interface DeferringChild : Deferring
@end

@implementation DeferringChild
@end

static void check_deferral(Class cls) {
    id slot;
    Mortal *object = [cls new];
    object->_name = "dealloc";
    objc_initWeak(&slot, object);
    [object release];
    CHECK_JOURNAL("initiated");
    CHECK_EQ(objc_loadWeakRetained(&slot), nil);
    [object dealloc];
    CHECK_JOURNAL("dealloc");
}

TEST(a_class_may_put_off_its_dealloc) {
    [DeferringChild class];
    _class_setCustomDeallocInitiation([Deferring class]);
    check_deferral([Deferring class]);
    check_deferral([DeferringChild class]);

    Class later = objc_allocateClassPair([Deferring class], "Later", 0);
    objc_registerClassPair(later);
    check_deferral(later);

    [mortal("superclass") release];
    CHECK_JOURNAL("superclass");
}

static void initiate(id self, SEL selector) {
    note("%s", sel_getName(selector));
    [self dealloc];
}

TEST(deferral_ends_the_shortcut_to_free) {
    Class cls = objc_allocateClassPair([NSObject class], "Warm", 0);
    class_addMethod(cls, @selector(_objc_initiateDealloc), (IMP)initiate, "v@:");
    objc_registerClassPair(cls);
    for (int i = 0; i < 3; i++) [[cls new] release];
    _class_setCustomDeallocInitiation(cls);
    [[cls new] release];
    CHECK_JOURNAL("_objc_initiateDealloc");
}
