#include "journal.h"
#include "reflection.h"

// A selector's name tells the resolvers what to do with it.
static BOOL resolve(Class owner, SEL selector) {
    const char *name = sel_getName(selector);
    if (strstr(name, "Throw")) @throw [NSObject class];
    if (strstr(name, "Add")) class_addMethod(owner, selector, returning(7), "q@:");
    return strstr(name, "Yes") != NULL;
}

@interface Resolver : NSObject
@end
@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    note("instance:%s%s", class_isMetaClass(self) ? "meta-" : "", class_getName(self));
    return resolve(self, selector);
}
+ (BOOL)resolveClassMethod:(SEL)selector {
    note("class:%s", class_getName(self));
    return resolve(object_getClass(self), selector);
}
@end

@interface Heir : Resolver
@end
@implementation Heir
+ (void)initialize {
    note("initialize");
}
@end

// A metaclass is an instance of the root's metaclass, so only a root's resolver hears from it.
OBJC_ROOT_CLASS @interface Root { Class isa; }
@end
@implementation Root
+ (BOOL)resolveClassMethod:(SEL)selector {
    note("class");
    return NO;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    note("instance:%s", class_isMetaClass(self) ? "meta" : "plain");
    return resolve(self, selector);
}
@end

static long forwarded(void) { return -1; }

static id set_up(void) {
    objc_setForwardHandler((void *)forwarded, NULL);
    id object = instance_of([Heir class]);
    CHECK_JOURNAL("initialize");
    return object;
}

TEST(the_receivers_class_is_asked_once) {
    id object = set_up();
    for (int round = 0; round < 3; round++) CHECK_EQ(send_long(object, @selector(doAddYes)), 7);
    CHECK_JOURNAL("instance:Heir");
    for (int round = 0; round < 3; round++) CHECK_EQ(send_long([Heir class], @selector(doAddYes)), 7);
    CHECK_JOURNAL("class:Heir");
}

TEST(the_resolvers_answer_is_ignored) {
    id object = set_up();
    CHECK_EQ(send_long(object, @selector(doAddNo)), 7);
    CHECK_EQ(send_long(object, @selector(sayYes)), -1);
    CHECK_JOURNAL("instance:Heir, instance:Heir");
}

TEST(a_failure_is_remembered_until_a_method_is_added) {
    id object = set_up();
    for (int round = 0; round < 3; round++) CHECK_EQ(send_long(object, @selector(absent)), -1);
    CHECK(!class_respondsToSelector([Heir class], @selector(absent)));
    CHECK_JOURNAL("instance:Heir");
    class_addMethod([Resolver class], @selector(absent), returning(8), "q@:");
    CHECK_EQ(send_long(object, @selector(absent)), 8);
}

TEST(a_class_message_falls_back_to_the_instance_resolver_of_the_metaclass) {
    CHECK_EQ(send_long(objc_getClass("Root"), @selector(doAdd)), 7);
    CHECK_JOURNAL("class, instance:meta");
}

TEST(introspection_resolves_after_initializing) {
    Class heir = objc_getClass("Heir");
    CHECK(class_respondsToSelector(heir, @selector(doAdd1)));
    CHECK_JOURNAL("initialize, instance:Heir");
    CHECK(class_getInstanceMethod(heir, @selector(doAdd2)));
    CHECK(class_getMethodImplementation(heir, @selector(doAdd3)) != _objc_msgForward);
    CHECK(class_getClassMethod(heir, @selector(doAdd4)));
    CHECK_JOURNAL("instance:Heir, instance:Heir, class:Heir");
}

TEST(adding_and_replacing_do_not_resolve) {
    set_up();
    CHECK(class_addMethod([Heir class], @selector(doAdd1), returning(1), "q@:"));
    CHECK_EQ(class_replaceMethod([Heir class], @selector(doAdd2), returning(2), "q@:"), NULL);
    CHECK_JOURNAL("");
}

TEST(an_exception_from_a_resolver_reaches_the_sender_each_time) {
    id object = set_up();
    for (int round = 0; round < 2; round++) {
        @try {
            send_long(object, @selector(doThrow));
        } @catch (id thrown) {
            note("caught:%s", class_getName(thrown));
        }
        CHECK_JOURNAL("instance:Heir, caught:NSObject");
    }
    CHECK_EQ(send_long(object, @selector(doAdd)), 7);
}

TEST_WITH_ENV(resolution_is_logged, "OBJC_PRINT_RESOLVED_METHODS=YES") {
    id object = set_up();
    CHECK_STDERR("-[Heir doAddYes]", send_long(object, @selector(doAddYes)));
    CHECK_STDERR("+[Heir doAddYes]", send_long([Heir class], @selector(doAddYes)));
}
