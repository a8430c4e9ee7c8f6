// What tests on the Foundation share.
#pragma once

#include "check.h"

#import <Foundation/Foundation.h>

// Compares with -isEqual:, and shows both descriptions if they differ.
#define CHECK_OBJECT(actual, ...) check_object(__FILE__, __LINE__, #actual, (actual), (__VA_ARGS__))

static inline void check_object(const char *file, int line, const char *what, id actual, id expected) {
    if (actual == expected || [actual isEqual:expected]) return;
    check_fail(file, line, "%s is %s, not %s", what, [actual description].UTF8String ?: "nil",
               [expected description].UTF8String ?: "nil");
}

// The statements must raise an exception with this name.
#define CHECK_RAISES(expected, ...)                                                                                    \
    do {                                                                                                               \
        NSString *raised = nil;                                                                                        \
        @try {                                                                                                         \
            __VA_ARGS__;                                                                                               \
        } @catch (NSException * exception) {                                                                           \
            raised = exception.name;                                                                                   \
        }                                                                                                              \
        check_object(__FILE__, __LINE__, "the exception", raised, (expected));                                         \
    } while (0)

// Turns the run loop until the condition holds. The limit only ends a hang.
#define CHECK_EVENTUALLY(...)                                                                                          \
    for (int turns = 0;; turns++) {                                                                                    \
        @autoreleasepool {                                                                                             \
            if (__VA_ARGS__) break;                                                                                    \
            if (turns == 10000) FAIL("%s stays false", #__VA_ARGS__);                                                  \
            NSDate *soon = [NSDate dateWithTimeIntervalSinceNow:0.002];                                                \
            if (![NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:soon]) usleep(2000);                \
        }                                                                                                              \
    }
