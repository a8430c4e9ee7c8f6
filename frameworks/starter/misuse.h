// Where a full Foundation would throw an NSException, the starter ends the process with the same facts.
#pragma once

#include <objc/NSObjCRuntime.h>
#include <objc/runtime.h>
#include <russet/russet.h>

// Blames the method that it is used in.
#define MISUSE(format, ...)                                                                                            \
    russet_fatal("%c[%s %s]: " format, object_isClass(self) ? '+' : '-', object_getClassName(self), sel_getName(_cmd), \
                 __VA_ARGS__)

#define REQUIRE_ARGUMENT(argument) ((argument) ? (void)0 : MISUSE("the argument '%s' is null", #argument))
#define REQUIRE_INDEX(index, count)                                                                                    \
    ((index) < (count) ? (void)0                                                                                       \
                       : MISUSE("index %lu is out of range; there are %lu", (NSUInteger)(index), (NSUInteger)(count)))
#define REQUIRE_GNUSTEP(name) MISUSE("the starter Foundation lacks %s; build with --foundation gnustep", #name)
#define REQUIRE_OVERRIDE(base) MISUSE("a subclass of %s must supply this method", #base)
