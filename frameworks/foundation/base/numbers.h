// Conversions between numbers and text that lose nothing, whatever the C library's locale.
#pragma once

#import <Foundation/NSDecimal.h>
#include <stdbool.h>

@class NSNumber;

#pragma GCC visibility push(hidden)

// The fewest digits that are read back as the same double, or as the same float.
struct real_text {
    char digits[32];
} real_text(double value, bool is_float);

double real_from_text(const char *text, char **end);

// The digits before the point, modulo 2 to the 64th.
unsigned long long decimal_whole_part(const NSDecimal *decimal);

NSDecimal decimal_from_number(NSNumber *number);

#pragma GCC visibility pop
