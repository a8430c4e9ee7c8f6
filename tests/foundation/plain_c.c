// test: foundation once -Wno-unused-command-line-argument
// A C file may include Foundation.h, as it may with the starter.
#include "check.h"

#include <Foundation/Foundation.h>
#include <objc/NSObjCRuntime.h>

typedef NS_ENUM(NSInteger, Ripeness) { Green = -1 };
typedef NS_OPTIONS(NSUInteger, Flaws) { Bruised = 1, Scabbed = 2 };

TEST(c_has_the_basic_types_and_macros) {
    CHECK_EQ(NSMaxRange(NSMakeRange(1, MAX(2, Green))), 3);
    CHECK_EQ(NSNotFound, LONG_MAX);
}
