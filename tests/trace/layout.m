// test: arc
// What russet_layout_copy says, against what the compiler and the heap did.
#include "check.h"
#import <Foundation/Foundation.h>
#include <objc/objc-gdb.h>
#include <russet/layout.h>
#include <russet/russet.h>

@interface Animal : NSObject {
    char _legs;
}
@end
@implementation Animal
@end

@interface Pet : Animal {
    NSString *_name;
    char _tame;
    __weak id _owner;
    short _age;
    __unsafe_unretained id _vet;
    unsigned _fed : 3, _walked : 7;
    id _toys[2];
    char _last;
}
@end
@implementation Pet
@end

// Pet's ivars in the order that is advised.
@interface TidyPet : Animal {
    char _tame;
    short _age;
    unsigned _fed : 3, _walked : 7;
    char _last;
    NSString *_name;
    __weak id _owner;
    __unsafe_unretained id _vet;
    id _toys[2];
}
@end
@implementation TidyPet
@end

static const char *names(const russet_ivar_layout *const *ivars, size_t count) {
    static char text[200];
    *text = '\0';
    for (size_t i = 0, length = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? " " : "", ivars[i]->name);
    return text;
}

TEST(ivars_have_their_places_and_owners) {
    russet_layout *layout = russet_layout_copy([Pet class]);
    CHECK_STR(names(layout->ivars, layout->count), "isa _legs _name _tame _owner _age _vet _fed _walked _toys _last");
    const size_t offsets[] = {0, 8, 16, 24, 32, 40, 48, 56, 56, 64, 80}, sizes[] = {8, 1, 8, 1, 8, 2, 8, 1, 2, 16, 1};
    const russet_ownership ownerships[11] = {[2] = RUSSET_OWNERSHIP_STRONG,
                                             [4] = RUSSET_OWNERSHIP_WEAK,
                                             [6] = RUSSET_OWNERSHIP_UNRETAINED,
                                             [9] = RUSSET_OWNERSHIP_STRONG};
    for (size_t i = 0; i < layout->count; i++) {
        CHECK_EQ(layout->ivars[i]->offset, offsets[i]);
        CHECK_EQ(layout->ivars[i]->size, sizes[i]);
        CHECK_EQ(layout->ivars[i]->ownership, ownerships[i]);
        CHECK_EQ(layout->ivars[i]->is_bit_field, i == 7 || i == 8);
    }
    CHECK_EQ(layout->ivars[1]->owner, [Animal class]);
    CHECK_STR(layout->ivars[2]->type, "@\"NSString\"");
    free(layout);
}

TEST(the_sizes_and_the_isa_are_those_of_a_real_instance) {
    russet_layout *layout = russet_layout_copy([Pet class]);
    Pet *pet = [Pet alloc];
    CHECK_EQ(layout->isa, *(uint64_t *)(__bridge void *)pet);
    CHECK_EQ(layout->sizes.declared, 81);
    CHECK_EQ(layout->sizes.word_rounded, class_getInstanceSize([Pet class]));
    CHECK_EQ(layout->sizes.allocated, russet_allocation_size(pet));
    free(layout);
}

TEST_AGAIN(the_sizes_and_the_isa_with_the_malloc_heap, the_sizes_and_the_isa_are_those_of_a_real_instance,
           "RUSSET_HEAP=malloc")

TEST(the_advised_order_has_the_promised_size) {
    russet_layout *loose = russet_layout_copy([Pet class]), *tidy = russet_layout_copy([TidyPet class]);
    CHECK_STR(names(loose->better_order, loose->better_count), "_tame _age _fed _walked _last _name _owner _vet _toys");
    CHECK_EQ(loose->better_sizes.declared, tidy->sizes.declared);
    CHECK_EQ(loose->better_sizes.allocated, 64);
    CHECK_EQ(tidy->better_count, 0);
    CHECK_EQ(tidy->better_sizes.declared, tidy->sizes.declared);
    free(loose);
    free(tidy);
}

static Class make_class(const char *name, const russet_ivar_layout *const *ivars, size_t count, size_t inherited) {
    char parent_name[32];
    snprintf(parent_name, sizeof parent_name, "%sParent", name);
    Class parent = objc_allocateClassPair([NSObject class], parent_name, 0);
    class_addIvar(parent, "inherited", inherited, 0, "c");
    objc_registerClassPair(parent);
    Class cls = objc_allocateClassPair(parent, name, 0);
    for (size_t i = 0; i < count; i++)
        CHECK(class_addIvar(cls, ivars[i]->name, ivars[i]->size, (uint8_t)__builtin_ctzl(ivars[i]->alignment), "c"));
    objc_registerClassPair(cls);
    return cls;
}

static void dispose_class(Class cls) {
    Class parent = class_getSuperclass(cls);
    objc_disposeClassPair(cls);
    objc_disposeClassPair(parent);
}

TEST(advice_on_random_classes_is_always_borne_out) {
    unsigned seed = 4;
    int advised = 0;
    for (int round = 0; round < 300; round++) {
        russet_ivar_layout ivars[8];
        const russet_ivar_layout *order[8];
        size_t count = 1 + (size_t)rand_r(&seed) % 8, inherited = 1 + (size_t)rand_r(&seed) % 16;
        for (size_t i = 0; i < count; i++) {
            size_t alignment = (size_t)1 << rand_r(&seed) % 5;
            ivars[i] = (russet_ivar_layout){
                .name = &"abcdefgh"[i], .alignment = alignment, .size = alignment * (1 + (size_t)rand_r(&seed) % 3)};
            order[i] = &ivars[i];
        }
        Class cls = make_class("Random", order, count, inherited);
        russet_layout *layout = russet_layout_copy(cls);
        if (layout->better_count) {
            CHECK_EQ(layout->better_count, count);
            Class reordered = make_class("Reordered", layout->better_order, count, inherited);
            russet_layout *better = russet_layout_copy(reordered);
            CHECK_EQ(better->sizes.declared, layout->better_sizes.declared);
            CHECK(better->sizes.declared < layout->sizes.declared);
            free(better);
            dispose_class(reordered);
            advised++;
        }
        free(layout);
        dispose_class(cls);
    }
    CHECK(advised > 100);
}

TEST(the_fields_cover_the_isa) {
    uint32_t next = 0;
    for (const russet_isa_field *field = russet_isa_fields; field->name; next += field++->width) {
        CHECK_EQ(field->shift, next);
        if (strcmp(field->name, "class") == 0)
            CHECK_EQ((((uintptr_t)1 << field->width) - 1) << field->shift, objc_debug_isa_class_mask);
    }
    CHECK_EQ(next, 64);
}

static uintptr_t debug_constant(const char *name) {
    for (const russet_debug_constant *constant = russet_debug_constants; constant->name; constant++)
        if (strcmp(constant->name, name) == 0) return constant->value;
    FAIL("there is no constant %s", name);
}

TEST(a_debugger_can_find_a_classes_name) {
    uintptr_t data = *(uintptr_t *)((uintptr_t)[Pet class] + debug_constant("class.data"));
    CHECK_STR(*(const char **)((data & debug_constant("class_data_mask")) + debug_constant("ro.name")), "Pet");
}

TEST(only_a_class_has_a_layout) {
    CHECK(!russet_layout_copy(Nil));
    CHECK(!russet_layout_copy(object_getClass([Pet class])));
}
