// test: -fno-constant-cfstrings
// NSString, with literals as the full Foundations are built for.
#include "string_cases.h"

TEST(a_literal_is_of_the_other_kind) { CHECK_EQ([@"text" class], [NSConstantString class]); }
