// Exceptions of each language through frames of all three.
#include "mixed.h"
#include "../tracked.h"

#include <dlfcn.h>
#include <exception>
#include <objc/objc-exception.h>
#include <stdexcept>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Its name is also the mangled name of `int *`.
@interface Pi : Tracked
@end
@implementation Pi
@end

static char steps[32];
static size_t step_count;

void note(char step) { steps[step_count++] = step; }

static void throw_object() { @throw [[Pi new] autorelease]; }

template <void (*thrower)()> static void through_all() {
    through_cxx([] { through_objc([] { through_cxx(thrower); }); });
}

TEST(the_expected_library_does_the_work) {
    Dl_info where;
    if (!getenv("EXPECTED_LIBRARY")) check_skip("it is linked in");
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "__cxa_throw"), &where));
    CHECK_CONTAINS(where.dli_fname, getenv("EXPECTED_LIBRARY"));
}

TEST(an_object_passes_every_frame_twice) {
    for (int round = 0; round < 2; round++) {
        @autoreleasepool {
            try {
                through_all<throw_object>();
            } catch (const std::exception &) {
                note('!');
            } catch (Tracked *object) {
                note([object class] == [Pi class] ? '.' : '!');
            }
        }
    }
    CHECK_STR(steps, "CcOfCc.CcOfCc.");
    CHECK_EQ(deaths, 2);
    CHECK_EQ(std::uncaught_exceptions(), 0);
}

TEST(a_cxx_exception_passes_every_frame_twice) {
    for (int round = 0; round < 2; round++) {
        try {
            through_all<throw_cxx>();
        } catch (id) {
            note('!');
        } catch (const std::logic_error &error) {
            note(strcmp(error.what(), "from C++") == 0 ? '.' : '!');
        }
    }
    CHECK_STR(steps, "CcfCc.CcfCc.");
}

TEST(either_syntax_throws_and_catches_either_kind) {
    @try {
        throw [NSObject class];
    } @catch (id object) {
        note('a');
    } @
    try {
        throw 5;
    } @catch (...) {
        note('b');
    }
    CHECK_STR(steps, "ab");
}

TEST(an_exception_pointer_keeps_the_object) {
    std::exception_ptr kept;
    @autoreleasepool {
        try {
            throw_object();
        } catch (...) {
            kept = std::current_exception();
        }
    }
    @try {
        std::rethrow_exception(kept);
    } @catch (Pi *object) {
        note('a');
    }
    CHECK_STR(steps, "a");
    CHECK_EQ(deaths, 0);
    kept = nullptr;
    CHECK_EQ(deaths, 1);
}

TEST(only_objects_reach_the_uncaught_handler) {
    objc_setUncaughtExceptionHandler([](id) { fputs("an object\n", stderr); });
    CHECK_DIES("an object", throw_object());
    CHECK_CONTAINS(check_captured(), "Pi *");
    CHECK_DIES("from C++", throw_cxx());
    CHECK(!strstr(check_captured(), "an object"));
}

TEST(objc_terminate_calls_the_cxx_handler) {
    std::set_terminate([] {
        fputs("my handler\n", stderr);
        abort();
    });
    CHECK_DIES("my handler", objc_terminate());
}
