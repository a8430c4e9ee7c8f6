// test: arc no-arc -fobjc-arc-exceptions -Wno-unused-command-line-argument
// @throw, @catch and @finally, and the handlers.
#include "on_threads.h"
#include "tracked.h"

#include <objc/objc-exception.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

@interface Derived : Tracked
@end
@implementation Derived
@end

static __attribute__((noinline)) void throw_new(Class cls) {
    __autoreleasing id object = [cls new];
#if !__has_feature(objc_arc)
    [object autorelease];
#endif
    @throw object;
}

// Which handler takes an instance of the class.
static const char *handler_for(Class cls) {
    @autoreleasepool {
        @try {
            throw_new(cls);
        } @catch (Derived *exception) {
            return "Derived";
        } @catch (Tracked *exception) {
            return "Tracked";
        } @catch (id exception) {
            return exception ? "id" : "nil";
        }
    }
    return "none";
}

TEST(the_first_handler_of_the_right_class_takes_it) {
    CHECK_STR(handler_for([Derived class]), "Derived");
    CHECK_STR(handler_for([Tracked class]), "Tracked");
    CHECK_STR(handler_for([NSObject class]), "id");
    CHECK_STR(handler_for(Nil), "nil");
    CHECK_EQ(deaths, 2);
}

TEST(the_object_outlives_its_pool_until_the_handler_ends) {
    @try {
        void *pool = objc_autoreleasePoolPush();
        @try {
            throw_new([Tracked class]);
        } @finally {
            objc_autoreleasePoolPop(pool);
        }
    } @catch (Tracked *exception) {
        CHECK_EQ(deaths, 0);
    }
    CHECK_EQ(deaths, 1);
}

TEST(finally_and_rethrow_run_in_order) {
    char steps[8] = "", *step = steps;
    @autoreleasepool {
        @try {
            @try {
                @try {
                    throw_new([Derived class]);
                } @finally {
                    *step++ = 'a';
                }
            } @catch (Tracked *exception) {
                *step++ = 'b';
                CHECK_STR(handler_for([NSObject class]), "id"); // another exception comes and goes meanwhile
                @throw;
            } @finally {
                *step++ = 'c';
            }
        } @catch (Derived *exception) {
            *step++ = 'd';
        } @finally {
            *step++ = 'e';
        }
    }
    CHECK_STR(steps, "abcde");
    CHECK_EQ(deaths, 1);
}

TEST(a_throw_from_a_handler_releases_the_first_exception) {
    @autoreleasepool {
        @try {
            @try {
                throw_new([Tracked class]);
            } @catch (...) {
                throw_new([Derived class]);
            }
        } @catch (id exception) {
            CHECK_EQ([exception class], [Derived class]);
        }
    }
    CHECK_EQ(deaths, 2);
}

TEST(threads_throw_at_once) {
    on_threads(4, ^(__attribute__((unused)) int index) {
        for (int i = 0; i < 200; i++) CHECK_STR(handler_for([Derived class]), "Derived");
    });
    CHECK_EQ(deaths, 800);
}

TEST(finally_runs_when_a_thread_exits) {
    static bool ran;
    on_threads(1, ^(__attribute__((unused)) int index) {
        @try {
            pthread_exit(NULL);
        } @catch (id exception) {
            FAIL("a thread's exit is no object");
        } @finally {
            ran = true;
        }
    });
    CHECK(ran);
}

static id to_class_object(id exception) { return object_getClass(exception); }

TEST(the_preprocessor_chooses_what_is_thrown) {
    objc_exception_preprocessor earlier = objc_setExceptionPreprocessor(to_class_object);
    CHECK_STR(handler_for([Derived class]), "id");
    CHECK_EQ(earlier([Tracked class]), [Tracked class]);
    CHECK_EQ(objc_setExceptionPreprocessor(earlier), to_class_object);
    CHECK_STR(handler_for([Derived class]), "Derived");
}

static int match_only_tracked(Class cls, id exception) { return exception && cls == [Tracked class]; }

TEST(the_matcher_decides_typed_handlers) {
    objc_exception_matcher earlier = objc_setExceptionMatcher(match_only_tracked);
    CHECK_STR(handler_for([Derived class]), "Tracked");
    CHECK_STR(handler_for([NSObject class]), "Tracked");
    CHECK_STR(handler_for(Nil), "nil");
    CHECK_EQ(objc_setExceptionMatcher(earlier), match_only_tracked);
    CHECK_STR(handler_for([NSObject class]), "id");
}

static void print_uncaught(id exception) { fprintf(stderr, "saw a %s\n", object_getClassName(exception)); }

TEST(an_uncaught_exception_is_named_and_goes_to_the_handler) {
    CHECK_DIES("Derived *", throw_new([Derived class]));
    objc_setUncaughtExceptionHandler(print_uncaught);
    CHECK_DIES("saw a Derived", throw_new([Derived class]));
    CHECK_DIES("terminat", objc_terminate());
    CHECK(!strstr(check_captured(), "saw"));
    CHECK_EQ(objc_setUncaughtExceptionHandler(NULL), print_uncaught);
}

TEST_WITH_ENV(throws_and_catches_can_be_logged, "OBJC_PRINT_EXCEPTIONS=YES") {
    CHECK_STDERR(", a Tracked\n", handler_for([Tracked class]));
    const char *log = check_captured();
    const char *lines[] = {"is thrown", "for Derived lets it pass", "for Tracked takes it", "begins", "is over"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        CHECK_CONTAINS(log, lines[i]);
        log = strstr(log, lines[i]);
    }
}

TEST_WITH_ENV(a_throw_can_log_its_backtrace, "OBJC_PRINT_EXCEPTION_THROW=YES") {
    CHECK_STDERR("is thrown, carrying", handler_for([Tracked class]));
    CHECK_CONTAINS(check_captured(), "(objc_exception_throw+");
    CHECK(!strstr(check_captured(), "the handler for"));
}

static int finally_runs;

// Leaves its thread from inside `depth` handlers. pthread_exit unwinds just as a cancellation does.
static void exit_within_handlers(int depth) {
    @try {
        throw_new([Tracked class]);
    } @catch (id) {
        @try {
            if (depth == 1) pthread_exit(&finally_runs);
            exit_within_handlers(depth - 1);
        } @finally {
            finally_runs++;
        }
    }
}

static void *exit_within_three_handlers(void *unused) {
    exit_within_handlers(3);
    return unused;
}

TEST(a_thread_that_ends_inside_handlers_runs_their_finally_and_releases_their_objects) {
    pthread_t thread;
    void *result;
    CHECK_EQ(pthread_create(&thread, NULL, exit_within_three_handlers, NULL), 0);
    CHECK_EQ(pthread_join(thread, &result), 0);
    CHECK(result == &finally_runs);
    CHECK_EQ(finally_runs, 3);
    CHECK_EQ(deaths, 3);
}
