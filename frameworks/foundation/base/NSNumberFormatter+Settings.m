// Makes ICU's number formatter from an NSNumberFormatter's settings, and formats and parses with it. Decimals and large
// integers pass to and from ICU as text, which loses no digits.
#include "formatters.h"
#include "icu_calls.h"
#include "numbers.h"

#include <unicode/unum.h>

@interface NSNumberFormatter (Base)
- (void)_resetUNumberFormat;
- (NSString *)symbolForKey:(int)key;
- (NSString *)textAttributeForKey:(int)key;
@end

static UNumberFormatStyle icu_style(NSNumberFormatterStyle style) {
    switch (style) {
    case NSNumberFormatterDecimalStyle: return UNUM_DECIMAL;
    case NSNumberFormatterCurrencyStyle: return UNUM_CURRENCY;
    case NSNumberFormatterPercentStyle: return UNUM_PERCENT;
    case NSNumberFormatterScientificStyle: return UNUM_SCIENTIFIC;
    case NSNumberFormatterSpellOutStyle: return UNUM_SPELLOUT;
    case NSNumberFormatterOrdinalStyle: return UNUM_ORDINAL;
    case NSNumberFormatterCurrencyISOCodeStyle: return UNUM_CURRENCY_ISO;
    case NSNumberFormatterCurrencyPluralStyle: return UNUM_CURRENCY_PLURAL;
    case NSNumberFormatterCurrencyAccountingStyle: return UNUM_CURRENCY_ACCOUNTING;
    default: return UNUM_PATTERN_DECIMAL;
    }
}

NSString *remedy_number_pattern(UNumberFormat *format, BOOL is_negative) {
    NSArray *halves = [icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return unum_toPattern(format, false, buffer, capacity, status);
    }) componentsSeparatedByString:@";"];
    return is_negative ? halves.lastObject : halves.firstObject;
}

NSString *remedy_format_number(NSNumberFormatter *formatter, NSNumber *number) {
    if (!number) return formatter._settings[@"nilSymbol"];
    if (![number isKindOfClass:NSNumber.class]) return nil;
    double real = isnan(number.doubleValue) ? NAN : number.doubleValue; // ICU would show the sign of a NaN.
    NSString *special = real == 0           ? @"zeroSymbol"
                        : real == INFINITY  ? @"positiveInfinitySymbol"
                        : real == -INFINITY ? @"negativeInfinitySymbol"
                                            : nil;
    if (special && formatter._settings[special]) return formatter._settings[special];
    NSNumber *multiplier = formatter.multiplier;
    bool is_exact = !strchr("fd", *number.objCType) || [number isKindOfClass:NSDecimalNumber.class];
    return icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UNumberFormat *format = formatter._icuFormatter;
        if (!multiplier && !strchr("fdQ", *number.objCType))
            return unum_formatInt64(format, number.longLongValue, buffer, capacity, NULL, status);
        if (is_exact && isfinite(real) && !multiplier)
            return unum_formatDecimal(format, number.stringValue.UTF8String, -1, buffer, capacity, NULL, status);
        return unum_formatDouble(format, multiplier ? real * multiplier.doubleValue : real, buffer, capacity, NULL,
                                 status);
    });
}

// ICU writes whole numbers with an exponent at times, so they are found by way of a decimal.
static NSNumber *number_from_digits(const char *digits, bool as_decimal) {
    NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithString:@(digits)];
    if (as_decimal) return decimal;
    double real = real_from_text(digits, NULL);
    NSNumber *whole = real < 0 ? @(decimal.longLongValue) : @(decimal.unsignedLongLongValue);
    return whole.doubleValue == real && [whole.stringValue isEqual:decimal.stringValue] ? whole : @(real);
}

static NSNumber *parse(NSNumberFormatter *formatter, NSString *text, int32_t *end) {
    if ([text isEqual:formatter.zeroSymbol]) {
        *end = (int32_t)text.length;
        return number_from_digits("0", formatter.generatesDecimalNumbers);
    }
    NSMutableData *digits = [NSMutableData dataWithLength:text.length + 64];
    UErrorCode status = U_ZERO_ERROR;
    unum_parseDecimal(formatter._icuFormatter, ICU_TEXT(text), end, digits.mutableBytes, (int32_t)digits.length - 1,
                      &status);
    if (U_FAILURE(status)) return nil;
    const char *result = digits.bytes;
    if (formatter.multiplier)
        return number_from_digits(
            real_text(real_from_text(result, NULL) / formatter.multiplier.doubleValue, false).digits,
            formatter.generatesDecimalNumbers);
    return number_from_digits(result, formatter.generatesDecimalNumbers);
}

static bool is_allowed(NSNumberFormatter *formatter, NSNumber *number) {
    return (formatter.allowsFloats || number.doubleValue == floor(number.doubleValue)) &&
           !(formatter.minimum && [number compare:formatter.minimum] == NSOrderedAscending) &&
           !(formatter.maximum && [number compare:formatter.maximum] == NSOrderedDescending);
}

@implementation NSNumberFormatter (RussetSettings)

- (void *)_openWithPattern:(NSString *)pattern {
    UNumberFormatStyle style = icu_style(self.numberStyle);
    UErrorCode status = U_ZERO_ERROR;
    UNumberFormat *format = unum_open(style, u"#", 1, unicode_locale(self.locale), NULL, &status);
    if (U_FAILURE(status))
        [NSException raise:NSInvalidArgumentException
                    format:@"ICU cannot format numbers for the locale %@: %s", self.locale, u_errorName(status)];
    if (style == UNUM_PATTERN_DECIMAL) unum_setAttribute(format, UNUM_MAX_INTEGER_DIGITS, 42);
    NSDictionary *settings = self._settings;
    NSString *currency = settings[@"currencyCode"];
    if (currency) unum_setTextAttribute(format, UNUM_CURRENCY_CODE, ICU_TEXT(currency), &status);
    if (pattern) unum_applyPattern(format, false, ICU_TEXT(pattern), NULL, &(UErrorCode){U_ZERO_ERROR});
    if (settings[@"roundingIncrement"])
        unum_setDoubleAttribute(format, UNUM_ROUNDING_INCREMENT, [settings[@"roundingIncrement"] doubleValue]);
    // A multiplier takes the place of a percentage's own.
    if (settings[@"multiplier"]) unum_setAttribute(format, UNUM_MULTIPLIER, 1);
    return format;
}

- (NSNumber *)numberFromString:(NSString *)string {
    NSNumber *number = nil;
    [self getObjectValue:&number forString:string range:NULL error:NULL];
    return number;
}

- (BOOL)getObjectValue:(id *)value forString:(NSString *)string range:(NSRange *)range error:(NSError **)error {
    NSString *text = range ? [string substringWithRange:*range]
                           : [string stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
    int32_t end = 0;
    NSNumber *number = text.length ? parse(self, text, &end) : nil;
    if (!number || !(range || formatter_read_all(text, end)) || !is_allowed(self, number))
        return formatter_refuse(string, error);
    if (range) range->length = end;
    if (value) *value = number;
    return YES;
}

FORMATTER_SETTING(NSString *, currencyCode, setCurrencyCode, [self textAttributeForKey:UNUM_CURRENCY_CODE],
                  [self _resetUNumberFormat])
FORMATTER_SETTING(NSNumber *, roundingIncrement, setRoundingIncrement, @0, [self _resetUNumberFormat])
FORMATTER_SETTING(NSNumber *, multiplier, setMultiplier, nil, [self _resetUNumberFormat])
FORMATTER_SETTING(NSString *, nilSymbol, setNilSymbol, @"")
FORMATTER_SETTING(NSString *, zeroSymbol, setZeroSymbol, nil)
FORMATTER_SETTING(NSString *, positiveInfinitySymbol, setPositiveInfinitySymbol,
                  [self symbolForKey:UNUM_INFINITY_SYMBOL])
FORMATTER_SETTING(NSString *, negativeInfinitySymbol, setNegativeInfinitySymbol,
                  [self.minusSign stringByAppendingString:[self symbolForKey:UNUM_INFINITY_SYMBOL]])

@end
