// Scanning numbers. Base lacks some kinds, writes through a NULL result, and knows no NSLocale.
#include "numerals.h"

typedef bool (^number_reader)(struct reader *reader, NSUInteger *index);

// Skips to the next field and reads it. The scanner moves only if that succeeds.
static BOOL scan(NSScanner *scanner, number_reader read) {
    struct reader reader;
    reader_open(&reader, scanner.string, scanner.string.length);
    NSCharacterSet *skipped = scanner.charactersToBeSkipped;
    NSUInteger index = scanner.scanLocation;
    while (index < reader.end && [skipped characterIsMember:reader_at(&reader, index)]) index++;
    if (!read(&reader, &index)) return NO;
    scanner.scanLocation = index;
    return YES;
}

static unichar decimal_point(NSScanner *scanner) {
    id locale = scanner.locale;
    NSString *key = [locale isKindOfClass:[NSLocale class]] ? NSLocaleDecimalSeparator : NSDecimalSeparator;
    NSString *point = [locale objectForKey:key];
    return point.length ? [point characterAtIndex:0] : '.';
}

static BOOL scan_real(NSScanner *scanner, int radix, double *result) {
    return scan(scanner, ^(struct reader *reader, NSUInteger *index) {
        double unwanted;
        return numerals_read_double(reader, index, radix, radix == 10 ? decimal_point(scanner) : '.',
                                    result ?: &unwanted);
    });
}

static BOOL scan_float(NSScanner *scanner, int radix, float *result) {
    double value;
    if (!scan_real(scanner, radix, &value)) return NO;
    if (result) *result = (float)value;
    return YES;
}

// A decimal number may start with a plus sign, and a hexadecimal one with 0x.
static BOOL scan_unsigned(NSScanner *scanner, int radix, unsigned long long *result) {
    return scan(scanner, ^bool(struct reader *reader, NSUInteger *index) {
        unichar first = reader_at(reader, *index), second = reader_at(reader, *index + 1);
        NSUInteger end = *index;
        if (radix == 10)
            end += first == '+';
        else if (first == '0' && (second == 'x' || second == 'X'))
            end += 2;
        unsigned long long value;
        if (numerals_read_digits(reader, &end, radix, &value))
            *index = end;
        else if (!numerals_read_digits(reader, index, radix, &value))
            return false;
        if (result) *result = value;
        return true;
    });
}

@implementation NSScanner (RussetNumbers)

+ (id)localizedScannerWithString:(NSString *)string {
    NSScanner *scanner = [self scannerWithString:string];
    scanner.locale = NSLocale.currentLocale;
    return scanner;
}

- (BOOL)scanLongLong:(long long *)result {
    return scan(self, ^(struct reader *reader, NSUInteger *index) {
        long long unwanted;
        return numerals_read_integer(reader, index, result ?: &unwanted);
    });
}

- (BOOL)scanInt:(int *)result {
    long long value;
    if (![self scanLongLong:&value]) return NO;
    if (result) *result = numerals_clamp_to_int(value);
    return YES;
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
    return scan_unsigned(self, 10, result);
}

- (BOOL)scanHexLongLong:(unsigned long long *)result {
    return scan_unsigned(self, 16, result);
}

- (BOOL)scanHexInt:(unsigned *)result {
    unsigned long long value;
    if (!scan_unsigned(self, 16, &value)) return NO;
    if (result) *result = (unsigned)MIN(value, UINT_MAX);
    return YES;
}

- (BOOL)scanDouble:(double *)result {
    return scan_real(self, 10, result);
}

- (BOOL)scanHexDouble:(double *)result {
    return scan_real(self, 16, result);
}

- (BOOL)scanFloat:(float *)result {
    return scan_float(self, 10, result);
}

- (BOOL)scanHexFloat:(float *)result {
    return scan_float(self, 16, result);
}

- (BOOL)scanDecimal:(NSDecimal *)result {
    return scan(self, ^bool(struct reader *reader, NSUInteger *index) {
        char *text = numerals_copy_real(reader, index, 10, decimal_point(self));
        if (!text) return false;
        if (result) NSDecimalFromString(result, @(text + (*text == '+')), @{NSDecimalSeparator : @"."});
        free(text);
        return true;
    });
}

@end
