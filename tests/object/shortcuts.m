// The runtime skips messages whose methods are the root's own. No shortcut may outlive the method that it skips,
// however that method is overridden or replaced, and however warm the class is.
#include "check.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Parent : NSObject
@end

@implementation Parent
@end

@interface Child : Parent
@end

@implementation Child
@end

@interface Bystander : NSObject
@end

@implementation Bystander
@end

static void use_alloc(Class cls) { [objc_alloc(cls) release]; }
static void use_alloc_with_zone(Class cls) { [objc_allocWithZone(cls) release]; }
static void use_alloc_init(Class cls) { objc_release(objc_alloc_init(cls)); }
static void use_new(Class cls) { [[cls new] release]; }
static void use_opt_new(Class cls) { [objc_opt_new(cls) release]; }

static void use_pool(Class cls) {
    @autoreleasepool {
        objc_autorelease(objc_alloc(cls));
    }
}

#define USE_INSTANCE(name, ...)                                                                                        \
    static void name(Class cls) {                                                                                      \
        id object = objc_alloc(cls);                                                                                   \
        __VA_ARGS__;                                                                                                   \
        objc_release(object);                                                                                          \
    }
USE_INSTANCE(use_retain, objc_release(objc_retain(object)))
USE_INSTANCE(use_self, CHECK_EQ(objc_opt_self(object), object))
USE_INSTANCE(use_class, CHECK_EQ(objc_opt_class(object), cls))
USE_INSTANCE(use_kind, CHECK(objc_opt_isKindOfClass(object, cls)))
USE_INSTANCE(use_responds, CHECK(objc_opt_respondsToSelector(object, @selector(init))))
USE_INSTANCE(use_weak, id slot; objc_initWeak(&slot, object); objc_release(objc_loadWeakRetained(&slot));
             objc_destroyWeak(&slot))

// A method that may be skipped, and something that must enter it exactly once.
static const struct shortcut {
    const char *method;
    void (*use)(Class cls);
} shortcuts[] = {
    {"+alloc", use_alloc},
    {"+alloc", use_alloc_init},
    {"+alloc", use_new},
    {"+alloc", use_opt_new},
    {"+allocWithZone:", use_alloc},
    {"+allocWithZone:", use_alloc_with_zone},
    {"+allocWithZone:", use_new},
    {"+new", use_opt_new},
    {"-init", use_alloc_init},
    {"-init", use_new},
    {"-init", use_opt_new},
    {"-dealloc", use_alloc_init},
    {"-dealloc", use_pool},
    {"-dealloc", use_retain},
    {"-retain", use_retain},
    {"-release", use_alloc_init},
    {"-release", use_pool},
    {"-autorelease", use_pool},
    {"-allowsWeakReference", use_weak},
    {"-retainWeakReference", use_weak},
    {"-_tryRetain", use_weak},
    {"-self", use_self},
    {"-class", use_class},
    {"-isKindOfClass:", use_kind},
    {"-respondsToSelector:", use_responds},
};

typedef void *(*Body)(id self, SEL selector, void *argument);
static Body original;
static int entries;

static void *spy(id self, SEL selector, void *argument) {
    entries++;
    return original(self, selector, argument);
}

// Each of these puts the spy in the way of Child. `side` gives the class or the metaclass that holds the method.

static bool is_class_method;
static Class side(Class cls) { return is_class_method ? object_getClass(cls) : cls; }
static Method root_method(SEL name) { return class_getInstanceMethod(side(objc_getClass("NSObject")), name); }

static void add_to_child(SEL name) { CHECK(class_addMethod(side(objc_getClass("Child")), name, (IMP)spy, "")); }
static void add_to_parent(SEL name) { class_replaceMethod(side(objc_getClass("Parent")), name, (IMP)spy, ""); }
static void set_on_root(SEL name) { method_setImplementation(root_method(name), (IMP)spy); }
static void replace_on_root(SEL name) { class_replaceMethod(side(objc_getClass("NSObject")), name, (IMP)spy, ""); }

static void add_in_bulk(SEL name) {
    CHECK(!class_addMethodsBulk(side(objc_getClass("Parent")), &name, &(IMP){(IMP)spy}, &(const char *){""}, 1, NULL));
}

static void exchange_with_another_class(SEL name) {
    Class other = objc_getClass("Bystander");
    CHECK(class_addMethod(other, sel_registerName("spy"), (IMP)spy, ""));
    method_exchangeImplementations(class_getInstanceMethod(other, sel_registerName("spy")), root_method(name));
}

static void insert_a_superclass(SEL name) {
    Class inserted = objc_allocateClassPair(objc_getClass("NSObject"), "Inserted", 0);
    CHECK(class_addMethod(side(inserted), name, (IMP)spy, ""));
    objc_registerClassPair(inserted);
    [inserted hash];
    class_setSuperclass(objc_getClass("Parent"), inserted);
}

static void check_shortcut(const struct shortcut *shortcut, void (*intercept)(SEL), bool warm) {
    Class cls = objc_getClass("Child");
    SEL name = sel_registerName(shortcut->method + 1);
    is_class_method = shortcut->method[0] == '+';
    original = (Body)method_getImplementation(root_method(name));
    for (int i = 0; warm && i < 3; i++) shortcut->use(cls);

    intercept(name);
    for (int i = 1; i <= 3; i++) {
        shortcut->use(cls);
        if (entries != i) FAIL("%s was entered %d times in %d uses", shortcut->method, entries, i);
    }
}

// A change cannot be undone, so each gets a process of its own.
static void check_shortcuts(void (*intercept)(SEL), bool warm) {
    for (size_t i = 0; i < sizeof shortcuts / sizeof *shortcuts; i++) {
        pid_t child = fork();
        if (child == 0) {
            check_shortcut(&shortcuts[i], intercept, warm);
            _exit(0);
        }
        int status = -1;
        waitpid(child, &status, 0);
        if (status != 0) FAIL("shortcut %zu, for %s, failed", i, shortcuts[i].method);
    }
}

TEST(a_method_added_to_the_class) { check_shortcuts(add_to_child, true); }
TEST(a_method_added_to_a_superclass) { check_shortcuts(add_to_parent, true); }
TEST(a_method_added_in_bulk) { check_shortcuts(add_in_bulk, true); }
TEST(a_method_added_before_first_use) { check_shortcuts(add_to_parent, false); }
TEST(a_root_method_set) { check_shortcuts(set_on_root, true); }
TEST(a_root_method_set_before_first_use) { check_shortcuts(set_on_root, false); }
TEST(a_root_method_replaced) { check_shortcuts(replace_on_root, true); }
TEST(a_root_method_exchanged) { check_shortcuts(exchange_with_another_class, true); }
TEST(a_new_superclass) { check_shortcuts(insert_a_superclass, true); }

TEST(an_object_made_before_the_change_gets_the_new_dealloc) {
    use_new([Child class]);
    id object = [Child new];
    original = (Body)method_getImplementation(root_method(@selector(dealloc)));
    add_to_parent(@selector(dealloc));
    [object release];
    CHECK_EQ(entries, 1);
}

TEST(the_short_forms_answer_as_the_messages_do) {
    id child = [Child new];
    Class cls = [Child class];
    CHECK(objc_opt_self(child) == child && objc_opt_self(cls) == cls && !objc_opt_self(nil));
    CHECK(objc_opt_class(child) == cls && objc_opt_class(cls) == cls && !objc_opt_class(nil));

    CHECK(objc_opt_isKindOfClass(child, [Parent class]) && !objc_opt_isKindOfClass(child, [Bystander class]));
    CHECK(objc_opt_isKindOfClass(cls, [NSObject class]) && !objc_opt_isKindOfClass(cls, cls));
    CHECK(!objc_opt_isKindOfClass(nil, cls) && !objc_opt_isKindOfClass(child, Nil));

    CHECK(objc_opt_respondsToSelector(cls, @selector(alloc)) && !objc_opt_respondsToSelector(child, @selector(alloc)));
    CHECK(!objc_opt_respondsToSelector(nil, @selector(init)) && !objc_opt_respondsToSelector(child, NULL));
    [child release];
}

static void add_spy(const char *method) {
    is_class_method = method[0] == '+';
    add_to_parent(sel_registerName(method + 1));
}

TEST_WITH_ENV(variables_print_the_classes_that_turn_custom, "OBJC_PRINT_CUSTOM_AWZ=YES", "OBJC_PRINT_CUSTOM_RR=YES",
              "OBJC_PRINT_CUSTOM_CORE=YES") {
    use_new([Child class]);
    CHECK_STDERR("CUSTOM AWZ: Parent has such a class method\n", add_spy("+alloc"));
    CHECK_CONTAINS(check_captured(), "CUSTOM AWZ: Child inherits such a class method\n");
    CHECK_STDERR("CUSTOM RR: Parent has such an instance method\n", add_spy("-retain"));
    CHECK_STDERR("CUSTOM Core: Parent has such an instance method\n", add_spy("-class"));
}
