// C++ ivars are built after allocation, base class first, and destroyed after -dealloc in the other order.
#include "journal.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdexcept>

static char throwing_part;

template <char name> struct Part {
    int value = name;
    Part() {
        if (name == throwing_part) throw std::runtime_error("no part");
        note("+%c", name);
    }
    ~Part() { note("-%c", name); }
};

@interface Base : NSObject {
  @public
    Part<'a'> _a;
}
@end

@implementation Base
- (instancetype)init {
    note("init");
    return [super init];
}
- (void)dealloc {
    note("dealloc");
    [super dealloc];
}
@end

@interface Middle : Base
@end

@implementation Middle
@end

@interface Derived : Middle {
  @public
    Part<'b'> _b;
    Part<'c'> _c;
}
@end

@implementation Derived
@end

// This has no method but those that the compiler adds.
@interface Bare : NSObject {
    Part<'x'> _x;
}
@end

@implementation Bare
@end

static id fail_to_construct(id, SEL) { return nil; }

static void make_construction_fail(Class cls) {
    method_setImplementation(class_getInstanceMethod(cls, sel_registerName(".cxx_construct")), (IMP)fail_to_construct);
}

static id note_failure(Class cls) {
    note("no %s", class_getName(cls));
    return nil;
}

TEST(parts_are_built_before_init_and_destroyed_after_dealloc) {
    for (int round = 0; round < 2; round++) {
        Derived *object = [[Derived alloc] init];
        CHECK_JOURNAL("+a, +b, +c, init");
        CHECK(object->_a.value == 'a' && object->_c.value == 'c');
        [object release];
        CHECK_JOURNAL("dealloc, -c, -b, -a");
    }
}
TEST_AGAIN(also_with_a_raw_isa, parts_are_built_before_init_and_destroyed_after_dealloc,
           "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(a_class_without_parts_of_its_own_inherits_them) {
    [[Middle new] release];
    CHECK_JOURNAL("+a, init, dealloc, -a");
}

TEST(every_route_builds_the_parts) {
    Class cls = [Bare class];
    id objects[6] = {[cls alloc], [[cls alloc] init], [cls new], objc_opt_new(cls), class_createInstance(cls, 8)};
    CHECK_EQ(class_createInstances(cls, 0, &objects[5], 1), 1);
    CHECK_JOURNAL("+x, +x, +x, +x, +x, +x");
    for (id object : objects) [object release];
    CHECK_JOURNAL("-x, -x, -x, -x, -x, -x");
}

TEST(parts_are_built_and_destroyed_in_the_callers_memory) {
    alignas(16) char bytes[32] = {};
    id object = objc_constructInstance([Derived class], bytes);
    CHECK_JOURNAL("+a, +b, +c");
    objc_destructInstance(object);
    CHECK_JOURNAL("-c, -b, -a");
}

TEST(dispose_destroys_the_parts_without_dealloc) {
    CHECK_EQ(object_dispose(class_createInstance([Derived class], 0)), nil);
    CHECK_JOURNAL("+a, +b, +c, -c, -b, -a");
}

TEST(a_failed_constructor_destroys_only_the_superclasses_parts) {
    make_construction_fail([Derived class]);
    _objc_setBadAllocHandler(note_failure);
    CHECK_EQ([Derived alloc], nil);
    CHECK_JOURNAL("+a, -a, no Derived");
    CHECK_EQ(class_createInstance([Derived class], 0), nil);
    CHECK_JOURNAL("+a, -a");

    alignas(16) char bytes[32] = {};
    CHECK_EQ(objc_constructInstance([Derived class], bytes), nil);
    CHECK_JOURNAL("+a, -a");
}

TEST(the_handler_hears_of_the_class_whose_constructor_failed) {
    make_construction_fail([Base class]);
    CHECK_DIES("Base", [Derived new]);
    _objc_setBadAllocHandler(note_failure);
    CHECK_EQ([Derived new], nil);
    CHECK_JOURNAL("no Base");
}

TEST(a_constructor_may_throw_through_the_runtime) {
    alignas(16) char bytes[32] = {};
    throwing_part = 'b';
    try {
        objc_constructInstance([Derived class], bytes);
    } catch (const std::runtime_error &error) {
        note("%s", error.what());
    }
    CHECK_JOURNAL("+a, no part");
}

TEST(a_copy_takes_the_bytes_without_constructors) {
    Derived *original = [Derived alloc];
    original->_b.value = 7;
    clear_journal();
    Derived *copy = object_copy(original, 0);
    CHECK_JOURNAL("");
    CHECK_EQ(copy->_b.value, 7);
    [copy release];
    CHECK_JOURNAL("dealloc, -c, -b, -a");
    [original release];
}

TEST(the_last_class_decides_what_is_destroyed) {
    id gains = [NSObject new];
    object_setClass(gains, [Bare class]);
    [gains release];
    CHECK_JOURNAL("-x");

    id loses = [Bare new];
    object_setClass(loses, [NSObject class]);
    [loses release];
    CHECK_JOURNAL("+x");
}

struct Pair {
    int first = 0, second = 0;
    Pair() = default;
    Pair(const Pair &other) : first(other.first), second(other.second) { note("copy"); }
    Pair &operator=(const Pair &other) {
        note("assign");
        first = other.first;
        second = other.second;
        return *this;
    }
};

@interface Holder : NSObject
@property Pair pair;
@end

@implementation Holder
@end

TEST(an_atomic_property_uses_the_types_own_copying) {
    Holder *holder = [Holder new];
    Pair pair;
    pair.second = 5;
    [holder setPair:pair];
    CHECK_JOURNAL("copy, assign");
    CHECK_EQ([holder pair].second, 5);
    CHECK_JOURNAL("copy");
    [holder release];
}
