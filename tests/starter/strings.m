// test: arc no-arc
// NSString. The cases are in a header so that they can be built for both kinds of literal.
#include "string_cases.h"

TEST(a_literal_is_of_the_default_kind) { CHECK_STR(object_getClassName(@"text"), "__NSCFConstantString"); }
