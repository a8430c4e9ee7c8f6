// test: once
// The names that compiled code uses for exceptions, called by hand.
#include "tracked.h"

#include <dlfcn.h>
#include <objc/objc-exception.h>

static struct _Unwind_Exception *last_record;

// Stands before the runtime's, to learn the unwinder's record.
_Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions, uint64_t exceptionClass,
                                          struct _Unwind_Exception *exception, struct _Unwind_Context *context) {
    __typeof__(__objc_personality_v0) *runtimes = dlsym(RTLD_NEXT, "__objc_personality_v0");
    last_record = exception;
    return runtimes(version, actions, exceptionClass, exception, context);
}

TEST(handlers_nest_and_the_last_to_end_releases) {
    id object = [Tracked new];
    @try {
        objc_exception_throw(object);
    } @catch (id exception) {
        [object release];
        CHECK_EQ(objc_begin_catch(last_record), object);
    }
    CHECK_EQ(deaths, 0);
    objc_end_catch();
    CHECK_EQ(deaths, 1);
}

TEST(a_rethrow_throws_the_same_object) {
    id caught = nil;
    @try {
        @try {
            objc_exception_throw([Tracked class]);
        } @catch (...) {
            objc_exception_rethrow();
        }
    } @catch (id exception) {
        caught = exception;
    }
    CHECK_EQ(caught, [Tracked class]);
}

// With this attribute the compiler names the type that it emits for @catch.
__attribute__((objc_exception))
@interface Failure : NSObject
@end
@implementation Failure
@end

extern struct objc_typeinfo failure_type __asm__("OBJC_EHTYPE_$_Failure");

TEST(compiled_types_share_the_virtual_table_of_id) {
    CHECK_EQ(failure_type.cls, [Failure class]);
    CHECK_EQ(failure_type.vtable, objc_ehtype_vtable + 2);
    CHECK_EQ(OBJC_EHTYPE_id.vtable, failure_type.vtable);
    CHECK_STR(OBJC_EHTYPE_id.name, "id");
}

__attribute__((weak_import))
@interface Missing : NSObject
@end

static int match_anything(Class cls, id exception) { return cls || exception; }

TEST(a_missing_class_catches_nothing) {
    objc_setExceptionMatcher(match_anything);
    bool caught = false;
    @try {
        @throw [Tracked class];
    } @catch (Missing *exception) {
        FAIL("no object is of a class that is not there");
    } @catch (Failure *exception) {
        caught = true;
    }
    CHECK(caught);
}
