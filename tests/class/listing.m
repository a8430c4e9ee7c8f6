// test: once
// Lists of classes and images, and the hooks in front of lookups by name.
#include "journal.h"
#include "reflection.h"

#include <sys/stat.h>

@protocol Edible
@end

@interface Fruit : NSObject
@end
@implementation Fruit
+ (void)initialize {
    note("initialize");
}
@end

@interface FruitApple : Fruit <Edible>
@end
@implementation FruitApple
@end

@interface Russet : FruitApple
@end
@implementation Russet
@end

static int times_listed(Class cls) {
    unsigned count = 0;
    int times = 0;
    Class *list = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++) times += list[i] == cls;
    CHECK(!list[count]);
    free((void *)list);
    return times;
}

static void enumerate(const void *image, const char *prefix, Protocol *protocol, Class ancestor) {
    objc_enumerateClasses(image, prefix, protocol, ancestor, ^(Class cls, BOOL *stop) {
        CHECK(!*stop);
        note("%s", class_getName(cls));
    });
}

static const char *itself(const char *text) { return text; }

TEST(every_class_is_listed_once_and_none_is_initialized) {
    unsigned before = 0;
    free((void *)objc_copyClassList(&before));
    CHECK_EQ(objc_getClassList(NULL, 0), before);
    CHECK_EQ(times_listed(objc_getClass("Russet")), 1);
    CHECK_EQ(times_listed(objc_getClass("NSObject")), 1);
    CHECK_EQ(times_listed(objc_getMetaClass("Russet")), 0);
    CHECK_EQ(objc_getClassList(NULL, 0), before);
    CHECK_JOURNAL("");
}

TEST(a_short_buffer_is_not_overrun) {
    Class buffer[3] = {Nil, Nil, Nil};
    CHECK(objc_getClassList(buffer, 2) > 3);
    CHECK(object_isClass(buffer[0]) && object_isClass(buffer[1]) && !buffer[2]);
}

TEST(a_made_class_is_listed_from_registration_to_disposal) {
    int before = objc_getClassList(NULL, 0);
    Class cls = objc_allocateClassPair([NSObject class], "Made", 0);
    CHECK_EQ(times_listed(cls), 0);
    objc_registerClassPair(cls);
    CHECK_EQ(times_listed(cls), 1);
    CHECK_EQ(class_getImageName(cls), NULL);
    objc_disposeClassPair(cls);
    CHECK_EQ(objc_getClassList(NULL, 0), before);
}

TEST(enumeration_filters_the_callers_image) {
    enumerate(NULL, NULL, nil, Nil);
    CHECK_JOURNAL("Fruit, FruitApple, Russet");
    enumerate(NULL, "Fruit", nil, Nil);
    CHECK_JOURNAL("Fruit, FruitApple");
    enumerate(NULL, NULL, @protocol(Edible), Nil);
    CHECK_JOURNAL("FruitApple, Russet");
    enumerate(NULL, NULL, nil, objc_getClass("Fruit"));
    CHECK_JOURNAL("FruitApple, Russet");
    enumerate(NULL, "R", @protocol(Edible), objc_getClass("Fruit"));
    CHECK_JOURNAL("Russet");
}

TEST(enumeration_keeps_made_classes_apart) {
    new_subclass([NSObject class], "FruitMade");
    enumerate(OBJC_DYNAMIC_CLASSES, NULL, nil, Nil);
    CHECK_JOURNAL("FruitMade");
    enumerate(NULL, "Fruit", nil, Nil);
    CHECK_JOURNAL("Fruit, FruitApple");
}

TEST(an_enumeration_may_use_the_runtime_and_stop) {
    objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class cls, BOOL *stop) {
        [new_subclass(cls, "Made") class];
        *stop = YES;
    });
    CHECK_JOURNAL("initialize, initialize");
}

TEST(an_image_name_is_a_file_that_lists_its_classes) {
    const char *program = class_getImageName(objc_getClass("Fruit"));
    struct stat status;
    CHECK_CONTAINS(program, "listing");
    CHECK(stat(program, &status) == 0);
    CHECK_LIST(objc_copyClassNamesForImage, program, itself, "Fruit FruitApple Russet");
    CHECK_LIST(objc_copyClassesForImage, program, class_getName, "Fruit FruitApple Russet");
    CHECK_LIST(objc_copyClassNamesForImage, "/no/such/image", itself, "");
    CHECK_LIST(objc_copyClassNamesForImage, NULL, itself, "");
    CHECK_LIST(objc_copyClassesForImage, "/no/such/image", class_getName, "");
    CHECK_EQ(class_getImageName(Nil), NULL);
}

TEST(images_with_classes_are_listed_once) {
    const char *program = class_getImageName(objc_getClass("Fruit")), *root = class_getImageName([NSObject class]);
    unsigned count = 0;
    int programs = 0, roots = 0;
    const char **names = objc_copyImageNames(&count);
    for (unsigned i = 0; i < count; i++) {
        programs += strcmp(names[i], program) == 0;
        roots += strcmp(names[i], root) == 0;
        CHECK(!strstr(names[i], "libc.so"));
    }
    CHECK(programs == 1 && roots == 1 && !names[count]);
    CHECK_CONTAINS(root, "librusset-root");
    free((void *)names);
}

static objc_hook_getImageName previous_image_hook;

static BOOL name_apples_image(Class cls, const char **name) {
    if (cls != objc_getClass("FruitApple")) return previous_image_hook(cls, name);
    *name = "orchard";
    return YES;
}

TEST(the_image_hook_answers_or_defers) {
    objc_setHook_getImageName(name_apples_image, &previous_image_hook);
    CHECK_STR(class_getImageName(objc_getClass("FruitApple")), "orchard");
    CHECK_CONTAINS(class_getImageName(objc_getClass("Fruit")), "listing");
}

static objc_hook_getClass before_alias, before_maker;

static BOOL find_alias(const char *name, Class *cls) {
    note("alias:%s", name);
    if (strcmp(name, "Apple") != 0) return before_alias(name, cls);
    *cls = objc_getClass("FruitApple");
    return YES;
}

static BOOL make_on_demand(const char *name, Class *cls) {
    note("maker:%s", name);
    if (strcmp(name, "Pear") != 0) return before_maker(name, cls);
    CHECK_EQ(objc_getClass(name), Nil);
    *cls = new_subclass([NSObject class], name);
    return YES;
}

TEST(class_hooks_are_asked_newest_first_and_only_for_unknown_names) {
    objc_setHook_getClass(find_alias, &before_alias);
    objc_setHook_getClass(make_on_demand, &before_maker);
    CHECK_EQ(objc_getClass("Apple"), objc_getClass("FruitApple"));
    CHECK_JOURNAL("maker:Apple, alias:Apple");
    CHECK_EQ(objc_lookUpClass("Plum"), Nil);
    CHECK_JOURNAL("maker:Plum, alias:Plum");
}

TEST(a_class_hook_may_make_the_class_without_being_asked_again) {
    objc_setHook_getClass(make_on_demand, &before_maker);
    CHECK_STR(class_getName(objc_getClass("Pear")), "Pear");
    CHECK(objc_getClass("Pear"));
    CHECK_JOURNAL("maker:Pear");
}
