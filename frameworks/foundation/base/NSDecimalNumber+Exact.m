// Decimals to and from text, doubles and integers, and their division.
// A decimal has one digit in each byte, the most significant first.
#import <Foundation/Foundation.h>

#include "numbers.h"

#include <ctype.h>
#include <float.h>
#include <locale.h>

NSString *const NSDecimalNumberExactnessException = @"NSDecimalNumberExactnessException";
NSString *const NSDecimalNumberOverflowException = @"NSDecimalNumberOverflowException";
NSString *const NSDecimalNumberUnderflowException = @"NSDecimalNumberUnderflowException";
NSString *const NSDecimalNumberDivideByZeroException = @"NSDecimalNumberDivideByZeroException";

// glibc hands out one static object for this locale, so there is nothing to free.
static locale_t plain_locale(void) { return newlocale(LC_ALL_MASK, "C", NULL); }

double real_from_text(const char *text, char **end) {
    locale_t before = uselocale(plain_locale());
    double value = strtod(text, end);
    uselocale(before);
    return value;
}

struct real_text real_text(double value, bool is_float) {
    struct real_text text;
    locale_t before = uselocale(plain_locale());
    for (int count = is_float ? FLT_DIG : DBL_DIG; count <= DBL_DECIMAL_DIG; count++) {
        snprintf(text.digits, sizeof text.digits, "%.*g", count, value);
        if ((is_float ? strtof(text.digits, NULL) : strtod(text.digits, NULL)) == value) break;
    }
    uselocale(before);
    return text;
}

// The locale is an NSLocale, a dictionary or nil.
static const char *decimal_point(id locale) {
    NSString *point = [locale objectForKey:NSLocaleDecimalSeparator] ?: [locale objectForKey:NSDecimalSeparator];
    return point.UTF8String ?: ".";
}

NSString *NSDecimalString(const NSDecimal *decimal, NSDictionary *locale) {
    if (!decimal->validNumber) return @"NaN";
    if (!decimal->length) return @"0";
    char whole[NSDecimalMaxDigit + SCHAR_MAX + 1] = "", fraction[1 - SCHAR_MIN] = "";
    int whole_count = decimal->length + decimal->exponent;
    for (int i = MIN(whole_count, 0); i < MAX(whole_count, decimal->length); i++) {
        char digit = (char)('0' + (i >= 0 && i < decimal->length ? decimal->cMantissa[i] : 0));
        *(i < whole_count ? &whole[i] : &fraction[i - whole_count]) = digit;
    }
    return [NSString stringWithFormat:@"%s%s%@%s", decimal->isNegative ? "-" : "", *whole ? whole : "0",
                                      *fraction ? @(decimal_point(locale)) : @"", fraction];
}

// Appends a run of digits, and returns how many there were. Those that do not fit only raise the exponent.
static long read_digits(const char **text, NSDecimal *decimal, long *exponent) {
    const char *start = *text;
    for (; isdigit((unsigned char)**text); ++*text) {
        if (decimal->length == NSDecimalMaxDigit)
            ++*exponent;
        else if (decimal->length || **text != '0')
            decimal->cMantissa[decimal->length++] = **text - '0';
    }
    return *text - start;
}

void NSDecimalFromString(NSDecimal *result, NSString *string, NSDictionary *locale) {
    const char *text = string.UTF8String ?: "", *point = decimal_point(locale);
    text += strspn(text, " \t\r\n");
    NSDecimal decimal = {.validNumber = YES, .isNegative = *text == '-'};
    if (*text == '-' || *text == '+') text++;
    long exponent = 0, whole_count = read_digits(&text, &decimal, &exponent), fraction_count = 0;
    if (!strncmp(text, point, strlen(point))) {
        text += strlen(point);
        fraction_count = read_digits(&text, &decimal, &exponent);
    }
    exponent -= fraction_count;
    if (*text == 'e' || *text == 'E')
        exponent += (long)fmax(INT_MIN, fmin(INT_MAX, (double)strtol(text + 1, NULL, 10)));

    for (; decimal.length && exponent < SCHAR_MIN; exponent++) decimal.length--;
    for (; decimal.length && decimal.length < NSDecimalMaxDigit && exponent > SCHAR_MAX; exponent--)
        decimal.cMantissa[decimal.length++] = 0;
    decimal.exponent = (signed char)exponent;
    if (whole_count + fraction_count == 0 || (decimal.length && exponent > SCHAR_MAX)) decimal = (NSDecimal){0};
    NSDecimalCompact(&decimal);
    *result = decimal;
}

double NSDecimalDouble(NSDecimal *decimal) {
    if (!decimal->validNumber) return NAN;
    char text[NSDecimalMaxDigit + sizeof "0e-128"] = "0";
    for (int i = 0; i < decimal->length; i++) text[i + 1] = (char)('0' + decimal->cMantissa[i]);
    snprintf(text + decimal->length + 1, sizeof "e-128", "e%d", decimal->exponent);
    return decimal->isNegative ? -strtod(text, NULL) : strtod(text, NULL);
}

unsigned long long decimal_whole_part(const NSDecimal *decimal) {
    unsigned long long whole = 0;
    for (int i = 0; decimal->validNumber && i < decimal->length + decimal->exponent; i++)
        whole = whole * 10 + (i < decimal->length ? decimal->cMantissa[i] : 0);
    return decimal->isNegative ? -whole : whole;
}

NSDecimal decimal_from_number(NSNumber *number) {
    NSDecimal decimal;
    char type = *number.objCType;
    bool is_real = type == 'f' || type == 'd';
    NSDecimalFromString(&decimal, is_real ? @(real_text(number.doubleValue, type == 'f').digits) : number.stringValue,
                        nil);
    return decimal;
}

// Long division of one run of digits by another, which is not zero. What does not fit in the quotient is cut off.
NSCalculationError remedy_divide_digits(NSDecimal *quotient, const NSDecimal *dividend, const NSDecimal *divisor) {
    enum { WIDTH = NSDecimalMaxDigit + 1 };
    static const unsigned char zero[WIDTH];
    unsigned char rest[WIDTH] = {0}, by[WIDTH] = {0};
    memcpy(by + WIDTH - divisor->length, divisor->cMantissa, divisor->length);
    *quotient = (NSDecimal){.validNumber = YES};
    for (int place = 0; place < dividend->length || memcmp(rest, zero, WIDTH) != 0; place++) {
        if (quotient->length == NSDecimalMaxDigit) return NSCalculationLossOfPrecision;
        memmove(rest, rest + 1, WIDTH - 1);
        rest[WIDTH - 1] = place < dividend->length ? dividend->cMantissa[place] : 0;
        unsigned char digit = 0;
        for (; memcmp(rest, by, WIDTH) >= 0; digit++) {
            for (int i = WIDTH - 1, borrow = 0; i >= 0; i--) {
                int difference = rest[i] - by[i] - borrow;
                borrow = difference < 0;
                rest[i] = difference + 10 * borrow;
            }
        }
        if (digit || quotient->length) quotient->cMantissa[quotient->length++] = digit;
        if (place >= dividend->length) quotient->exponent--;
    }
    return NSCalculationNoError;
}
