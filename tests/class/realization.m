// A class is set up at its first use, and any function may be that first use.
#include "on_threads.h"
#include "reflection.h"

static int initializations;

@protocol Marked
@end

@interface Parent : NSObject {
    long _inherited;
}
@end
@implementation Parent
+ (void)initialize {
    initializations++;
}
@end

@interface Lazy : Parent <Marked>
@property long value;
@end
@implementation Lazy
+ (long)classAnswer {
    return 1;
}
@end

@implementation Lazy (Extra)
- (long)extra {
    return 2;
}
@end

@interface Unused : Parent
@end
@implementation Unused
@end

DECLARE_COMPILED_CLASS(Lazy);
DECLARE_COMPILED_CLASS(Parent);
#define LAZY COMPILED_CLASS(Lazy)
#define LAZY_META COMPILED_METACLASS(Lazy)

// Each case is a process of its own, so each of these meets a class that nothing has touched.
#define FIRST_USE(name, ...)                                                                                           \
    TEST(first_use_by_##name) {                                                                                        \
        CHECK(__VA_ARGS__);                                                                                            \
        CHECK_EQ(initializations, 0);                                                                                  \
        CHECK_EQ(send_long(instance_of(LAZY), @selector(extra)), 2);                                                   \
    }

FIRST_USE(name, strcmp(class_getName(LAZY), "Lazy") == 0)
FIRST_USE(metaclass_name, strcmp(class_getName(LAZY_META), "Lazy") == 0)
FIRST_USE(metaclass_test, class_isMetaClass(LAZY_META) && !class_isMetaClass(LAZY))
FIRST_USE(class_test, object_isClass(LAZY))
FIRST_USE(superclass, class_getSuperclass(LAZY) == COMPILED_CLASS(Parent))
FIRST_USE(size, class_getInstanceSize(LAZY) == 24)
FIRST_USE(version, (class_setVersion(LAZY, 4), class_getVersion(LAZY) == 4))
FIRST_USE(ivar, ivar_getOffset(class_getInstanceVariable(LAZY, "_value")) == 16)
FIRST_USE(category_method, class_getInstanceMethod(LAZY, @selector(extra)) != NULL)
FIRST_USE(class_method, class_getClassMethod(LAZY, @selector(classAnswer)) != NULL)
FIRST_USE(metaclass_method, class_getInstanceMethod(LAZY_META, @selector(classAnswer)) != NULL)
FIRST_USE(responding, class_respondsToSelector(LAZY, @selector(value)))
FIRST_USE(property, class_getProperty(LAZY, "value") != NULL)
FIRST_USE(protocol, class_conformsToProtocol(LAZY, @protocol(Marked)))
FIRST_USE(adding_a_method, !class_addMethod(LAZY, @selector(extra), returning(0), "q@:"))
FIRST_USE(adding_a_class_method, class_addMethod(LAZY_META, @selector(added), returning(0), "q@:"))
FIRST_USE(subclassing, class_getInstanceSize(new_subclass(LAZY, "Made")) == 24)
FIRST_USE(duplicating, class_getInstanceMethod(objc_duplicateClass(LAZY, "Twin", 0), @selector(extra)) != NULL)
FIRST_USE(flushing, (_objc_flush_caches(LAZY), objc_getClass("Lazy") == LAZY))
FIRST_USE(image_name, class_getImageName(LAZY) != NULL)

TEST(first_use_by_listing) { CHECK_LIST(class_copyIvarList, LAZY, ivar_getName, "_value"); }

TEST(first_use_by_a_message_to_an_object_on_the_stack) {
    struct {
        Class isa;
        long inherited, value;
    } object = {LAZY, 0, 77};
    CHECK_EQ([(Lazy *)&object value], 77);
    CHECK_EQ(initializations, 2);
}

TEST(first_use_by_a_message_to_the_metaclass) { CHECK_EQ([(id)LAZY_META self], LAZY_META); }

TEST(first_use_by_several_threads_at_once) {
    on_threads(4, ^(int index) {
        if (index % 2) CHECK_EQ(class_getInstanceSize(LAZY), 24);
        CHECK_EQ([Lazy classAnswer], 1);
    });
    CHECK_EQ(initializations, 2);
}

TEST(a_class_that_is_not_used_is_not_written_to) {
    void *const *words = (void *const *)LAZY;
    const void *compiled_data = words[4];
    CHECK_EQ(words[2], &_objc_empty_cache);
    [Unused class];
    CHECK_EQ(words[4], compiled_data);
    [Lazy class];
    CHECK(words[4] != compiled_data);
}

TEST_WITH_ENV(setup_is_logged_for_the_class_and_its_ancestors_only, "OBJC_PRINT_CLASS_SETUP=YES") {
    CHECK_STDERR("CLASS: Lazy (", [Lazy class]);
    CHECK_CONTAINS(check_captured(), "CLASS: Parent (");
    CHECK_CONTAINS(check_captured(), "Lazy gains its category Extra");
    CHECK(!strstr(check_captured(), "Unused"));
}
