// Named cases and assertions for tests in C, Objective-C and Objective-C++. runner.c supplies main().
#ifndef RUSSET_TESTS_CHECK_H
#define RUSSET_TESTS_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Defines a case: TEST(nil_is_ignored) { ... }. Each case runs in a process of its own.
#define TEST(name) CHECK_DEFINE_(name, NULL)

// Defines a case whose process starts with these variables: TEST_WITH_ENV(name, "RUSSET_HEAP=malloc") { ... }.
#define TEST_WITH_ENV(name, ...) CHECK_DEFINE_(name, __VA_ARGS__, NULL)

// Runs an earlier case once more, as `name`, with these variables: TEST_AGAIN(name, earlier, "RUSSET_HEAP=malloc")
#define TEST_AGAIN(name, earlier, ...)                                                                                 \
    TEST_WITH_ENV(name, __VA_ARGS__) { check_case_##earlier(); }

// A failed check reports its place and ends the case. Checks may be made on any thread.
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : check_fail(__FILE__, __LINE__, "%s is false", #__VA_ARGS__))
#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)

// Compares integers, pointers or objects as words, and shows both if they differ.
#define CHECK_EQ(actual, expected) check_equal(__FILE__, __LINE__, #actual, (intptr_t)(actual), (intptr_t)(expected))

// Compare C strings. Either may be NULL.
#define CHECK_STR(actual, expected) check_string(__FILE__, __LINE__, #actual, (actual), (expected))
#define CHECK_CONTAINS(text, part) check_contains(__FILE__, __LINE__, #text, (text), (part))

// Runs the statements in a forked child, which must be killed by a signal with `message` in its standard error.
#define CHECK_DIES(message, ...)                                                                                       \
    do {                                                                                                               \
        if (check_death_begin()) {                                                                                     \
            __VA_ARGS__;                                                                                               \
            check_death_survived();                                                                                    \
        }                                                                                                              \
        check_death_end(__FILE__, __LINE__, (message));                                                                \
    } while (0)

// Runs the statements, which must write `message` to standard error.
#define CHECK_STDERR(message, ...)                                                                                     \
    do {                                                                                                               \
        check_capture_begin();                                                                                         \
        __VA_ARGS__;                                                                                                   \
        check_capture_end();                                                                                           \
        check_contains(__FILE__, __LINE__, "standard error", check_captured(), (message));                             \
    } while (0)

// All that the last CHECK_DIES or CHECK_STDERR saw on standard error, for further checks.
const char *check_captured(void);

// Ends a case that cannot run here, saying why.
__attribute__((noreturn)) void check_skip(const char *reason);

#define SKIP_UNDER_TSAN(reason) (__has_feature(thread_sanitizer) ? check_skip(reason) : (void)0)

// The rest serves the macros above.

enum { CHECK_SKIPPED = 77 };

struct check_case {
    const char *name;
    void (*run)(void);
    const char *const *environment;
    struct check_case *next;
};

#define CHECK_DEFINE_(name, ...)                                                                                       \
    static void check_case_##name(void);                                                                               \
    __attribute__((constructor)) static void check_register_##name(void) {                                             \
        static const char *const environment[] = {__VA_ARGS__};                                                        \
        static struct check_case entry = {#name, check_case_##name, environment, NULL};                                \
        check_register(&entry);                                                                                        \
    }                                                                                                                  \
    static void check_case_##name(void)

void check_register(struct check_case *entry);
__attribute__((noreturn, format(printf, 3, 4))) void check_fail(const char *file, int line, const char *format, ...);
void check_equal(const char *file, int line, const char *what, intptr_t actual, intptr_t expected);
void check_string(const char *file, int line, const char *what, const char *actual, const char *expected);
void check_contains(const char *file, int line, const char *what, const char *text, const char *part);
void check_capture_begin(void);
void check_capture_end(void);
bool check_death_begin(void);
__attribute__((noreturn)) void check_death_survived(void);
void check_death_end(const char *file, int line, const char *message);

#ifdef __cplusplus
}
#endif

#endif
