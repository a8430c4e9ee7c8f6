// Checks for CoreFoundation's objects, in any language.
#ifndef RUSSET_TESTS_CF_CHECK_H
#define RUSSET_TESTS_CF_CHECK_H

#include "check.h"

#include <CoreFoundation/CoreFoundation.h>

// The string as UTF-8, until the next call; NULL for NULL.
static inline const char *text_of(CFStringRef string) {
    static char buffer[1024];
    if (string) CHECK(CFStringGetCString(string, buffer, sizeof buffer, kCFStringEncodingUTF8));
    return string ? buffer : NULL;
}

#define CHECK_TEXT(string, expected) CHECK_STR(text_of(string), expected)

// For the result of a Create or Copy function, which it releases.
#define CHECK_CREATED(string, expected)                                                                                \
    do {                                                                                                               \
        CFStringRef created = (string);                                                                                \
        check_string(__FILE__, __LINE__, #string, text_of(created), expected);                                         \
        if (created) CFRelease(created);                                                                               \
    } while (0)

#define CHECK_RANGE(range, start, count) CHECK((range).location == (start) && (range).length == (count))

#define CHECK_RAISES(expected, ...)                                                                                    \
    @try {                                                                                                             \
        __VA_ARGS__;                                                                                                   \
        FAIL("%s raised nothing", #__VA_ARGS__);                                                                       \
    } @catch (NSException * exception) {                                                                               \
        CHECK([exception.name isEqual:expected]);                                                                      \
    }

#endif
