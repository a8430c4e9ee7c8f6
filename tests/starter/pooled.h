#ifndef RUSSET_TESTS_POOLED_H
#define RUSSET_TESTS_POOLED_H

#include "check.h"

// A case that runs inside an autorelease pool.
#define POOLED_TEST(name)                                                                                              \
    static void pooled_##name(void);                                                                                   \
    TEST(name) {                                                                                                       \
        @autoreleasepool {                                                                                             \
            pooled_##name();                                                                                           \
        }                                                                                                              \
    }                                                                                                                  \
    static void pooled_##name(void)

#endif
