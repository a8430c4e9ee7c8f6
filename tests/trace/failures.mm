// The events of C++ ivars, of creations that fail, and of the other ways to make an object.
#include "check.h"
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <russet/trace.h>
#include <string>

static std::string steps;

static void observe(const russet_event *event, void *) {
    char name[100];
    russet_event_name(event, name, sizeof name);
    if (!event->leaving) steps += std::string(name) + " ";
    if (event->threw) steps += "!";
}

static bool refusing;

struct Part {
    Part() {
        if (refusing) throw 1;
    }
    ~Part() {}
};

@interface Base : NSObject {
    std::string _text;
}
@end
@implementation Base
@end

@interface Derived : Base {
    Part _part;
}
@end
@implementation Derived
@end

TEST(constructors_run_down_the_classes_and_destructors_up) {
    russet_trace_start(observe, nullptr);
    [[Derived alloc] release];
    CHECK_CONTAINS(steps.c_str(), "initInstanceIsa -[Base .cxx_construct] -[Derived .cxx_construct] _objc_rootRelease");
    CHECK_CONTAINS(steps.c_str(), "objc_destructInstance -[Derived .cxx_destruct] -[Base .cxx_destruct] dispose_side");
}

TEST(a_cxx_exception_is_seen_leaving_each_step) {
    alignas(16) static char bytes[128];
    Class cls = [Derived class];
    refusing = true;
    russet_trace_start(observe, nullptr);
    try {
        objc_constructInstance(cls, bytes);
    } catch (int) {
        steps += "caught";
    }
    CHECK_STR(steps.c_str(),
              "objc_constructInstance initInstanceIsa -[Base .cxx_construct] -[Derived .cxx_construct] !!caught");
}

static id fail_to_construct(id, SEL) { return nil; }

TEST(a_failed_constructor_leads_to_the_handler) {
    class_replaceMethod([Derived class], sel_registerName(".cxx_construct"), (IMP)fail_to_construct, "@16@0:8");
    _objc_setBadAllocHandler([](Class) -> id { return nil; });
    russet_trace_start(observe, nullptr);
    CHECK(![Derived alloc]);
    CHECK_CONTAINS(steps.c_str(), "-[Derived .cxx_construct] -[Base .cxx_destruct] heap_free bad_alloc_handler ");
}

TEST(a_size_that_overflows_allocates_nothing) {
    Class cls = [NSObject class];
    russet_trace_start(observe, nullptr);
    CHECK(!class_createInstance(cls, SIZE_MAX));
    CHECK_STR(steps.c_str(), "class_createInstance _class_createInstanceFromZone instanceSize ");
}

TEST(a_block_takes_none_of_these_steps) {
    int captured = 1;
    int (^block)(void) = ^{ return captured; };
    [[block copy] release]; // the first use of its classes
    russet_trace_start(observe, nullptr);
    [[block copy] release];
    CHECK_STR(steps.c_str(), "");
}

TEST(a_copy_is_a_creation) {
    NSObject *original = [NSObject new];
    russet_trace_start(observe, nullptr);
    [object_copy(original, 0) release];
    [original release];
    CHECK_CONTAINS(steps.c_str(), "object_copy instanceSize ");
}
