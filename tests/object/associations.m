// Associated objects.
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>

static const char keys[1000];

// Hands the caller's reference over to the association.
static void give(id owner, int key, id value, objc_AssociationPolicy policy) {
    objc_setAssociatedObject(owner, &keys[key], value, policy);
    [value release];
}

static id get(id owner, int key) { return objc_getAssociatedObject(owner, &keys[key]); }

TEST(assign_neither_retains_nor_zeroes) {
    id owner = [NSObject new];
    id value = mortal("value");
    give(owner, 0, value, OBJC_ASSOCIATION_ASSIGN);
    CHECK_JOURNAL("value");
    CHECK_EQ(get(owner, 0), value);
    [owner release];
    CHECK_JOURNAL("");
}

TEST(a_value_lives_until_it_is_replaced_or_its_owner_dies) {
    objc_AssociationPolicy policies[] = {OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_RETAIN};
    for (int i = 0; i < 2; i++) {
        id owner = mortal("owner");
        give(owner, 0, mortal("first"), policies[i]);
        give(owner, 1, mortal("other"), policies[i]);
        give(owner, 0, mortal("second"), policies[i]);
        CHECK_JOURNAL("first");
        give(owner, 1, nil, OBJC_ASSOCIATION_ASSIGN);
        CHECK_JOURNAL("other");
        CHECK_EQ(get(owner, 1), nil);
        [owner release];
        CHECK_JOURNAL("owner, second");
    }
}
TEST_AGAIN(also_with_a_raw_isa, a_value_lives_until_it_is_replaced_or_its_owner_dies, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(setting_the_same_value_keeps_it) {
    id owner = [NSObject new];
    give(owner, 0, mortal("value"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_setAssociatedObject(owner, &keys[0], get(owner, 0), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK_EQ([get(owner, 0) retainCount], 1);
    [owner release];
    CHECK_JOURNAL("value");
}

TEST(the_copying_policies_keep_a_copy) {
    id owner = [NSObject new];
    give(owner, 0, mortal("first"), OBJC_ASSOCIATION_COPY_NONATOMIC);
    give(owner, 1, mortal("second"), OBJC_ASSOCIATION_COPY);
    CHECK_JOURNAL("first, second");
    [owner release];
    CHECK_JOURNAL("copy, copy");
}

TEST(an_atomic_get_outlives_the_association) {
    id owner = [NSObject new];
    @autoreleasepool {
        give(owner, 0, mortal("plain"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        CHECK(get(owner, 0));
        give(owner, 0, mortal("atomic"), OBJC_ASSOCIATION_RETAIN);
        CHECK_JOURNAL("plain");
        Mortal *old = get(owner, 0);
        give(owner, 0, mortal("last"), OBJC_ASSOCIATION_RETAIN);
        CHECK_JOURNAL("");
        CHECK_STR(old->_name, "atomic");
    }
    [owner release];
    CHECK_JOURNAL("atomic, last");
}

TEST(many_keys_stay_apart) {
    id owner = [NSObject new];
    id value = [NSObject new];
    for (int i = 0; i < 1000; i++) objc_setAssociatedObject(owner, &keys[i], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    for (int i = 0; i < 1000; i += 3) give(owner, i, nil, OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 1000; i++) CHECK_EQ(get(owner, i), i % 3 ? value : nil);
    CHECK_EQ([value retainCount], 667);
    [owner release];
    CHECK_EQ([value retainCount], 1);
    [value release];
}

TEST(any_pointer_is_a_key) {
    id owner = [NSObject new];
    const void *odd_keys[] = {NULL, (void *)1, (void *)UINTPTR_MAX};
    id values[] = {[NSObject class], [Mortal class], owner};
    for (int i = 0; i < 3; i++) objc_setAssociatedObject(owner, odd_keys[i], values[i], OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 3; i++) CHECK_EQ(objc_getAssociatedObject(owner, odd_keys[i]), values[i]);
    [owner release];
}

TEST(removing_all_spares_a_system_value_which_dies_last) {
    id owner = [NSObject new];
    give(owner, 0, mortal("system"), OBJC_ASSOCIATION_RETAIN_NONATOMIC | _OBJC_ASSOCIATION_SYSTEM_OBJECT);
    give(owner, 1, mortal("ordinary"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_removeAssociatedObjects(owner);
    CHECK_JOURNAL("ordinary");
    CHECK(get(owner, 0) && !get(owner, 1));
    for (int i = 1; i < 4; i++) give(owner, i, mortal("ordinary"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [owner release];
    CHECK_JOURNAL("ordinary, ordinary, ordinary, system");
}

TEST(a_class_may_own_values) {
    give([Mortal class], 0, mortal("value"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(get([Mortal class], 0) && !get([NSObject class], 0));
    CHECK_EQ(*(Class *)[Mortal class], objc_getMetaClass("Mortal"));
    objc_removeAssociatedObjects([Mortal class]);
    CHECK_JOURNAL("value");
}

TEST(nil_owns_nothing) {
    objc_setAssociatedObject(nil, keys, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nil);
    CHECK_EQ(get(nil, 0), nil);
    CHECK_DIES("objc_setAssociatedObject",
               objc_setAssociatedObject(nil, keys, [Mortal class], OBJC_ASSOCIATION_ASSIGN));
}

TEST(a_dying_value_may_use_its_owners_associations) {
    id owner = [NSObject new];
    id value = mortal_with_last_words("value", ^(id dying) {
        CHECK(get(owner, 0) != dying);
        give(owner, 1, mortal("heir"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    });
    give(owner, 0, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    give(owner, 0, nil, OBJC_ASSOCIATION_ASSIGN);
    [owner release];
    CHECK_JOURNAL("value, heir");
}

TEST(an_association_made_while_the_owner_is_cleared_does_not_pass_to_its_successor) {
    static void *storage[2];
    id owner = objc_constructInstance([NSObject class], storage);
    id value = mortal_with_last_words("value", ^(id dying) {
        CHECK(dying);
        objc_setAssociatedObject(owner, &keys[1], [Mortal class], OBJC_ASSOCIATION_ASSIGN);
    });
    give(owner, 0, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    memset(objc_destructInstance(owner), 0, sizeof storage);

    id successor = objc_constructInstance([NSObject class], storage);
    objc_setAssociatedObject(successor, &keys[2], successor, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(get(successor, 1), nil);
}

TEST(threads_share_one_key) {
    id owner = [NSObject new];
    on_threads(4, ^(int thread) {
        for (int i = 0; i < 4000; i++) {
            @autoreleasepool {
                if (thread % 2) give(owner, 0, [NSObject new], OBJC_ASSOCIATION_RETAIN);
                id value = get(owner, 0);
                CHECK(!value || ([value class] == [NSObject class] && [value retainCount] > 0));
            }
        }
    });
    [owner release];
}
