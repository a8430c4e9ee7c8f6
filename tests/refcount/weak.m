// Weak references, through the functions that ARC calls.
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>

#include <stdlib.h>

static id load(id *slot) {
    id object = objc_loadWeakRetained(slot);
    objc_release(object);
    return object;
}

TEST(a_slot_holds_its_object_until_that_dies) {
    id object = mortal("object");
    id slot = (id)&slot; // what uninitialized memory might hold
    CHECK_EQ(objc_initWeak(&slot, object), object);
    CHECK_EQ(slot, object);
    CHECK_EQ([object retainCount], 1);
    CHECK_EQ(objc_loadWeakRetained(&slot), object);
    CHECK_EQ([object retainCount], 2);
    [object release];
    [object release];
    CHECK_JOURNAL("object");
    CHECK_EQ(slot, nil);
    CHECK_EQ(load(&slot), nil);
}
TEST_AGAIN(also_with_a_raw_isa, a_slot_holds_its_object_until_that_dies, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(a_plain_load_autoreleases) {
    id object = mortal("object");
    id slot = nil;
    CHECK_EQ(objc_storeWeak(&slot, object), object);
    @autoreleasepool {
        CHECK_EQ(objc_loadWeak(&slot), object);
        [object release];
        CHECK_JOURNAL("");
    }
    CHECK_JOURNAL("object");
    CHECK_EQ(objc_loadWeak(&slot), nil);
}

TEST(a_store_ends_the_tie_to_the_old_object) {
    id first = mortal("first"), second = mortal("second");
    id slot;
    objc_initWeak(&slot, first);
    objc_storeWeak(&slot, first);
    objc_storeWeak(&slot, second);
    [first release];
    CHECK_EQ(load(&slot), second);
    [second release];
    CHECK_EQ(slot, nil);
}

TEST(a_destroyed_slot_is_never_written_again) {
    id object = mortal("object");
    id slot;
    objc_initWeak(&slot, object);
    objc_destroyWeak(&slot);
    CHECK_EQ(slot, object);
    [object release];
    CHECK_EQ(slot, object);
}

TEST(copy_leaves_two_slots_and_move_leaves_one) {
    id object = mortal("object");
    id original, copied = (id)&copied, moved = (id)&moved;
    objc_initWeak(&original, object);
    objc_copyWeak(&copied, &original);
    objc_moveWeak(&moved, &original);
    CHECK(!original && load(&copied) == object && load(&moved) == object);
    original = object;
    [object release];
    CHECK(original == object && !copied && !moved);

    id from_nil = (id)&from_nil;
    objc_copyWeak(&from_nil, &copied);
    CHECK_EQ(from_nil, nil);
    from_nil = (id)&from_nil;
    objc_moveWeak(&from_nil, &copied);
    CHECK_EQ(from_nil, nil);
}

TEST(a_dying_object_reads_as_nil_but_its_slots_may_move) {
    static id slot, copied, moved;
    id object = mortal_with_last_words("object", ^(id dying) {
        CHECK_EQ(slot, dying);
        CHECK_EQ(load(&slot), nil);
        objc_copyWeak(&copied, &slot);
        CHECK_EQ(copied, nil);
        objc_moveWeak(&moved, &slot);
        CHECK_EQ(load(&moved), nil);
    });
    objc_initWeak(&slot, object);
    [object release];
    CHECK_JOURNAL("object");
    CHECK(!slot && !moved);
}
TEST_AGAIN(also_when_raw, a_dying_object_reads_as_nil_but_its_slots_may_move, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(storing_a_dying_object_is_fatal_or_stores_nil) {
    id other = [NSObject new];
    [mortal_with_last_words("object", ^(id dying) {
        id slot = nil;
        CHECK_DIES("refuses a weak reference", objc_storeWeak(&slot, dying));
        CHECK_CONTAINS(check_captured(), "Mortal");
        CHECK_DIES("being deallocated", objc_initWeak(&slot, dying));

        CHECK_EQ(objc_initWeakOrNil(&slot, other), other);
        CHECK_EQ(objc_storeWeakOrNil(&slot, dying), nil);
        CHECK_EQ(slot, nil);
        slot = other;
        CHECK_EQ(objc_initWeakOrNil(&slot, dying), nil);
        CHECK_EQ(slot, nil);
    }) release];
    CHECK_JOURNAL("object");
    [other release];
}

static void overwrite_a_slot(void) {
    id object = [NSObject new];
    id slot;
    objc_initWeak(&slot, object);
    slot = [Mortal class];
    [object release];
    CHECK_EQ(slot, [Mortal class]);
}

TEST(a_slot_written_behind_the_runtimes_back_is_reported_and_left) {
    CHECK_STDERR("behind the runtime's back", overwrite_a_slot());
}

TEST_WITH_ENV(or_is_fatal, "OBJC_DEBUG_WEAK_ERRORS=fatal") {
    CHECK_DIES("behind the runtime's back", overwrite_a_slot());
}

TEST(a_class_is_a_target_that_never_dies) {
    id slot;
    objc_initWeak(&slot, objc_getClass("Mortal"));
    CHECK_EQ(load(&slot), [Mortal class]);
    CHECK_EQ(*(Class *)slot, objc_getMetaClass("Mortal"));
    objc_destroyWeak(&slot);
}

@interface Lazy : NSObject
@end

@implementation Lazy
+ (void)initialize {
    id slot;
    objc_initWeak(&slot, self);
    objc_destroyWeak(&slot);
    note("initialize");
}
@end

TEST(a_store_initializes_the_class_outside_the_lock) {
    id object = class_createInstance(objc_getClass("Lazy"), 0);
    id slot;
    objc_initWeak(&slot, object);
    CHECK_JOURNAL("initialize");
    [object release];
    CHECK_EQ(slot, nil);
}

@interface Guarded : NSObject {
  @public
    BOOL _refuses;
}
@end

@implementation Guarded
- (BOOL)allowsWeakReference {
    note("allows");
    return !_refuses;
}
- (BOOL)retainWeakReference {
    note("retains");
    return !_refuses && [super retainWeakReference];
}
- (void)_setWeaklyReferenced {
    note("told");
}
@end

TEST(a_class_with_its_own_counting_is_asked) {
    Guarded *object = [Guarded new];
    id slot, refused;
    objc_initWeak(&slot, object);
    CHECK_JOURNAL("allows, told");
    CHECK_EQ(load(&slot), object);
    CHECK_JOURNAL("retains");

    object->_refuses = YES;
    CHECK_EQ(load(&slot), nil);
    CHECK_EQ(objc_initWeakOrNil(&refused, object), nil);
    CHECK_JOURNAL("retains, allows");
    CHECK_DIES("Guarded", objc_initWeak(&refused, object));
    [object release];
    CHECK_EQ(slot, nil);
}

// Random operations, with a plain array as the model. Some objects gather many slots and some few.
TEST(slots_agree_with_a_model) {
    enum { OBJECTS = 40, SLOTS = 400, STEPS = 30000 };
    static id objects[OBJECTS], slots[SLOTS], expected[SLOTS];
    unsigned seed = 1;
    for (int i = 0; i < OBJECTS; i++) objects[i] = [NSObject new];
    for (int step = 0; step < STEPS; step++) {
        int slot = rand_r(&seed) % SLOTS, source = (slot + 1 + rand_r(&seed) % (SLOTS - 1)) % SLOTS;
        int target = rand_r(&seed) % (1 + rand_r(&seed) % OBJECTS);
        int choice = rand_r(&seed) % 100;
        if (choice < 60) {
            objc_storeWeak(&slots[slot], expected[slot] = choice < 50 ? objects[target] : nil);
        } else if (choice < 98) {
            objc_destroyWeak(&slots[slot]);
            (choice % 2 ? objc_copyWeak : objc_moveWeak)(&slots[slot], &slots[source]);
            expected[slot] = expected[source];
            if (choice % 2 == 0) expected[source] = nil;
        } else {
            for (int i = 0; i < SLOTS; i++)
                if (expected[i] == objects[target]) expected[i] = nil;
            [objects[target] release];
            objects[target] = [NSObject new];
            for (int i = 0; i < SLOTS; i++) CHECK_EQ(slots[i], expected[i]);
        }
        CHECK_EQ(load(&slots[slot]), expected[slot]);
    }
    for (int i = 0; i < OBJECTS; i++) [objects[i] release];
    for (int i = 0; i < SLOTS; i++) CHECK_EQ(slots[i], nil);
}

TEST(loads_and_stores_race_safely_with_the_last_release) {
    static id shared;
    on_threads(4, ^(int thread) {
        for (int i = 0; i < 10000; i++) {
            id object = thread % 2 ? [NSObject new] : objc_loadWeakRetained(&shared);
            if (thread % 2) objc_storeWeak(&shared, object);
            CHECK(!object || ([object class] == [NSObject class] && !_objc_rootIsDeallocating(object)));
            [object release];
        }
    });
    CHECK_EQ(shared, nil);
}
