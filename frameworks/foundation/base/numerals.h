// Reading the numbers in a string, for NSString and NSScanner. Each function moves *index only if it finds a number.
#pragma once

#include "reader.h"

#pragma GCC visibility push(hidden)

// Digits alone, with no sign. A number that is too large gives ULLONG_MAX.
bool numerals_read_digits(struct reader *reader, NSUInteger *index, int radix, unsigned long long *value);

// A decimal integer with an optional sign, which stops at the limits of its type.
bool numerals_read_integer(struct reader *reader, NSUInteger *index, long long *value);

// A number with an optional fraction and exponent, respelled as C writes it, or NULL. The caller frees it.
// In radix 16 it must start with 0x.
char *numerals_copy_real(struct reader *reader, NSUInteger *index, int radix, unichar point);

// The same, as the nearest double.
bool numerals_read_double(struct reader *reader, NSUInteger *index, int radix, unichar point, double *value);

static inline int numerals_clamp_to_int(long long value) { return (int)MAX(MIN(value, INT_MAX), INT_MIN); }

#pragma GCC visibility pop
