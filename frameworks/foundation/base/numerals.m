// Base wraps integers that are too large, and rounds doubles wrongly by multiplying out their exponents.
#include "numerals.h"

#include <locale.h>
#include <unicode/uchar.h>

// The value of a digit of any script, or -1.
static int digit_at(struct reader *reader, NSUInteger index, int radix) {
    unichar unit = reader_at(reader, index);
    if (unit >= '0' && unit <= '9') return unit - '0';
    return unit >= 'A' ? u_digit(unit, (int8_t)radix) : -1;
}

static NSUInteger after_digits(struct reader *reader, NSUInteger index, int radix) {
    while (digit_at(reader, index, radix) >= 0) index++;
    return index;
}

static NSUInteger after_sign(struct reader *reader, NSUInteger index) {
    unichar unit = reader_at(reader, index);
    return index + (unit == '+' || unit == '-');
}

static bool has_letter(struct reader *reader, NSUInteger index, char small) {
    return (reader_at(reader, index) | ('a' - 'A')) == small;
}

bool numerals_read_digits(struct reader *reader, NSUInteger *index, int radix, unsigned long long *value) {
    NSUInteger start = *index;
    *value = 0;
    for (int digit; (digit = digit_at(reader, *index, radix)) >= 0; ++*index)
        if (__builtin_mul_overflow(*value, radix, value) || __builtin_add_overflow(*value, digit, value))
            *value = ULLONG_MAX;
    return *index > start;
}

bool numerals_read_integer(struct reader *reader, NSUInteger *index, long long *value) {
    bool negative = reader_at(reader, *index) == '-';
    NSUInteger end = after_sign(reader, *index);
    unsigned long long size;
    if (!numerals_read_digits(reader, &end, 10, &size)) return false;
    if (size > LLONG_MAX)
        *value = negative ? LLONG_MIN : LLONG_MAX;
    else
        *value = negative ? -(long long)size : (long long)size;
    *index = end;
    return true;
}

char *numerals_copy_real(struct reader *reader, NSUInteger *index, int radix, unichar point) {
    NSUInteger start = *index, digits = after_sign(reader, start);
    if (radix == 16) {
        if (reader_at(reader, digits) != '0' || !has_letter(reader, digits + 1, 'x')) return NULL;
        digits += 2;
    }
    NSUInteger whole_end = after_digits(reader, digits, radix);
    bool has_point = reader_at(reader, whole_end) == point;
    NSUInteger end = has_point ? after_digits(reader, whole_end + 1, radix) : whole_end;
    if (end == digits + has_point) return NULL;
    if (has_letter(reader, end, radix == 16 ? 'p' : 'e')) {
        NSUInteger exponent = after_sign(reader, end + 1);
        if (digit_at(reader, exponent, 10) >= 0) end = after_digits(reader, exponent, 10);
    }

    char *text = NSZoneCalloc(NSDefaultMallocZone(), end - start + 1, 1);
    for (NSUInteger i = start; i < end; i++) {
        int digit = digit_at(reader, i, radix);
        text[i - start] = (char)(digit >= 0 ? "0123456789abcdef"[digit] : reader_at(reader, i));
    }
    if (has_point) text[whole_end - start] = '.';
    *index = end;
    return text;
}

bool numerals_read_double(struct reader *reader, NSUInteger *index, int radix, unichar point, double *value) {
    char *text = numerals_copy_real(reader, index, radix, point);
    if (!text) return false;
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    *value = strtod_l(text, NULL, plain);
    freelocale(plain);
    free(text);
    return true;
}
