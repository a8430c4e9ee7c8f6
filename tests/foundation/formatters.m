// test: foundation arc once
// Decimals, and the formatters of numbers and dates.
#include "objects.h"
#include "seeded.h"

static NSDecimalNumber *decimal(NSString *text) { return [NSDecimalNumber decimalNumberWithString:text]; }

static NSDecimalNumberHandler *rounding(NSRoundingMode mode, short scale) {
    return [NSDecimalNumberHandler decimalNumberHandlerWithRoundingMode:mode
                                                                  scale:scale
                                                       raiseOnExactness:NO
                                                        raiseOnOverflow:NO
                                                       raiseOnUnderflow:NO
                                                    raiseOnDivideByZero:NO];
}

TEST(decimals_are_plain_digits) {
    for (NSString *text in @[ @"0", @"-12345678.9", @"0.00000012", @"70000000000", @"NaN" ])
        CHECK_OBJECT(decimal(text).stringValue, text);
    CHECK_OBJECT(decimal(@" +1.5E3").stringValue, @"1500");
    CHECK_OBJECT(decimal(@"1e999"), NSDecimalNumber.notANumber);
    NSString *many = [@"0." stringByPaddingToLength:500 withString:@"7" startingAtIndex:0];
    CHECK_OBJECT(decimal(many).stringValue, [many substringToIndex:40]);
    NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    CHECK_OBJECT([[NSDecimalNumber decimalNumberWithString:@"1,5" locale:(id)german] descriptionWithLocale:german],
                 @"1,5");
}

TEST(decimals_convert_exactly) {
    CHECK_EQ(decimal(@"-9007199254740993.9").longLongValue, -9007199254740993);
    CHECK(decimal(@"0.3").doubleValue == 0.3);
    CHECK_OBJECT([[NSDecimalNumber alloc] initWithDouble:1234567.891].stringValue, @"1234567.891");
    CHECK_OBJECT([[NSDecimalNumber alloc] initWithInt:INT_MIN].stringValue, @"-2147483648");
    CHECK_OBJECT([NSDecimalNumber decimalNumberWithDecimal:@(UINT64_MAX).decimalValue].stringValue,
                 @(UINT64_MAX).stringValue);
    CHECK_EQ([decimal(@"x") compare:decimal(@"-1")], NSOrderedAscending);
}

TEST(decimal_arithmetic_follows_its_behaviour) {
    CHECK_OBJECT([decimal(@"2") decimalNumberByDividingBy:decimal(@"3") withBehavior:rounding(NSRoundPlain, 2)],
                 decimal(@"0.67"));
    CHECK_OBJECT([decimal(@"2.51") decimalNumberByRoundingAccordingToBehavior:rounding(NSRoundBankers, 0)], @3);
    CHECK_OBJECT([decimal(@"0.001") decimalNumberByRoundingAccordingToBehavior:rounding(NSRoundUp, 0)], @1);
    CHECK_OBJECT([decimal(@"1e50") decimalNumberByRaisingToPower:2], decimal(@"1e100"));
    CHECK_OBJECT([decimal(@"1e100") decimalNumberByRaisingToPower:2 withBehavior:rounding(NSRoundPlain, 2)],
                 decimal(@"NaN"));
    CHECK_RAISES(NSDecimalNumberDivideByZeroException, [decimal(@"1") decimalNumberByDividingBy:decimal(@"0")]);
}

TEST(decimal_arithmetic_keeps_38_digits) {
    CHECK_EQ([decimal(@"1") decimalNumberByDividingBy:decimal(@"3")].stringValue.length, 40);
    NSDecimalNumber *wide = decimal(@"12345678901234567890123456789012345678");
    CHECK_OBJECT([wide decimalNumberByDividingBy:NSDecimalNumber.one], wide);
    CHECK([[decimal(@"1.05") decimalNumberByRaisingToPower:100].stringValue hasPrefix:@"131.501257846303455"]);
    CHECK_EQ([NSDecimalNumber.maximumDecimalNumber compare:decimal(@"9e160")], NSOrderedDescending);
    seeded_begin();
    for (int i = 0; i < 500; i++) {
        NSDecimalNumber *factors[2];
        for (int j = 0; j < 2; j++)
            factors[j] = [NSDecimalNumber decimalNumberWithMantissa:1 + (random_below(1UL << 60) >> random_below(60))
                                                           exponent:(short)(random_below(40) - 20)
                                                         isNegative:random_below(2) == 1];
        CHECK_OBJECT([[factors[0] decimalNumberByMultiplyingBy:factors[1]] decimalNumberByDividingBy:factors[1]],
                     factors[0]);
    }
}

TEST(nan_equals_nan) { CHECK([@(NAN) isEqual:@(nan("1"))]); }

static NSNumberFormatter *numbers(NSNumberFormatterStyle style, NSString *locale) {
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.numberStyle = style;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:locale];
    return formatter;
}

TEST(numbers_follow_the_style) {
    CHECK_OBJECT([numbers(NSNumberFormatterNoStyle, @"en_US") stringFromNumber:@1234.6], @"1235");
    CHECK_OBJECT([numbers(NSNumberFormatterDecimalStyle, @"de_DE") stringForObjectValue:@1234.5], @"1.234,5");
    CHECK_OBJECT([numbers(NSNumberFormatterDecimalStyle, @"en_US") stringFromNumber:@(UINT64_MAX)],
                 @"18,446,744,073,709,551,615");
    CHECK_OBJECT([numbers(NSNumberFormatterOrdinalStyle, @"en_US") stringFromNumber:@22], @"22nd");
    CHECK_OBJECT([numbers(NSNumberFormatterCurrencyAccountingStyle, @"en_US") stringFromNumber:@-2], @"($2.00)");
}

TEST(the_oldest_behaviour_drops_optional_digits) {
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.formatterBehavior = NSNumberFormatterBehavior10_0;
    CHECK_OBJECT([formatter stringFromNumber:@1.01], @"1.01");
    CHECK_OBJECT([formatter stringFromNumber:@1234.5], @"1,234.5");
}

TEST(number_settings_outlast_other_changes) {
    NSNumberFormatter *formatter = numbers(NSNumberFormatterNoStyle, @"de_DE");
    CHECK_EQ(formatter.maximumFractionDigits, 0);
    formatter.usesGroupingSeparator = NO;
    formatter.currencyCode = @"GBP";
    formatter.roundingIncrement = @0.25;
    formatter.zeroSymbol = @"free";
    formatter.numberStyle = NSNumberFormatterCurrencyStyle;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    CHECK_OBJECT([[formatter copy] stringFromNumber:@1000.3], @"£1000.25");
    CHECK_OBJECT([formatter stringFromNumber:@0], @"free");
    formatter = numbers(NSNumberFormatterNoStyle, @"en_US");
    CHECK_OBJECT(numbers(NSNumberFormatterPercentStyle, @"en_US").positiveFormat, @"#,##0%");
    formatter.positiveFormat = @"000.0 k";
    formatter.multiplier = @0.001;
    CHECK_OBJECT([formatter stringFromNumber:@2500], @"002.5 k");
}

TEST(a_number_is_read_whole_or_not_at_all) {
    NSNumberFormatter *formatter = numbers(NSNumberFormatterDecimalStyle, @"de_DE");
    CHECK_OBJECT([formatter numberFromString:@"1.234,5"], @1234.5);
    CHECK_EQ([formatter numberFromString:@"9007199254740993"].longLongValue, 9007199254740993);
    CHECK(![formatter numberFromString:@"12 Äpfel"] && [formatter numberFromString:@"1"] != (id) @YES);
    formatter.generatesDecimalNumbers = YES;
    CHECK([[formatter numberFromString:@"0,1"] isKindOfClass:NSDecimalNumber.class]);
    formatter.maximum = @5;
    formatter.allowsFloats = NO;
    CHECK(![formatter numberFromString:@"6"] && ![formatter numberFromString:@"1,5"]);
}

static NSDateFormatter *dates(NSString *pattern) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = pattern;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    formatter.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:3600];
    return formatter;
}

static NSDate *at(NSTimeInterval seconds) { return [NSDate dateWithTimeIntervalSince1970:seconds]; }

TEST(dates_follow_the_pattern_or_the_style) {
    NSDateFormatter *formatter = dates(@"d MMM y, HH:mm");
    CHECK_OBJECT([formatter stringForObjectValue:at(0)], @"1 Jan 1970, 01:00");
    NSDate *date;
    CHECK([formatter getObjectValue:&date forString:@"2 Jan 1970, 01:00" errorDescription:NULL]);
    CHECK_OBJECT(date, at(86400));
    formatter.AMSymbol = @"early";
    formatter.timeStyle = NSDateFormatterShortStyle;
    CHECK_OBJECT(formatter.dateFormat, @"h:mm a");
    CHECK_OBJECT([[formatter copy] stringFromDate:at(0)], @"1:00 early");
    formatter.weekdaySymbols = @[ @"a", @"b", @"c", @"d", @"e", @"f", @"g" ];
    formatter.dateFormat = @"EEEE";
    CHECK_OBJECT([formatter stringFromDate:at(0)], @"e");
    [formatter setLocalizedDateFormatFromTemplate:@"dMMMM"];
    CHECK_OBJECT([formatter stringFromDate:at(0)], @"January 1");
    CHECK_OBJECT([dates(nil) stringFromDate:at(0)], @"");
}

TEST(a_date_is_read_whole_or_not_at_all) {
    NSDateFormatter *formatter = dates(@"yyyy-MM-dd");
    for (NSString *text in @[ @"", @"2021-02-30", @"2021-02-03 and more" ]) CHECK(![formatter dateFromString:text]);
    CHECK_OBJECT([dates(@"yy") dateFromString:@"49"], [dates(@"yyyy") dateFromString:@"2049"]);
    formatter.lenient = YES;
    CHECK_OBJECT([formatter dateFromString:@"1969-12-32"], at(-3600));
    CHECK_OBJECT([dates(@"HH:mm") dateFromString:@"01:00"], at(946684800));
}

TEST_WITH_ENV(iso_8601, "TZ=Asia/Tokyo") {
    NSISO8601DateFormatter *formatter = [NSISO8601DateFormatter new];
    CHECK_OBJECT([formatter stringForObjectValue:at(0)], @"1970-01-01T00:00:00Z");
    CHECK_OBJECT([formatter dateFromString:@"1970-01-01T02:00:00+01:00"], at(3600));
    formatter.formatOptions |= NSISO8601DateFormatWithFractionalSeconds;
    CHECK_OBJECT([formatter stringFromDate:at(0.123)], @"1970-01-01T00:00:00.123Z");
    formatter.formatOptions = NSISO8601DateFormatWithFullDate;
    CHECK_OBJECT([[formatter copy] stringFromDate:at(0)], @"1970-01-01");
    formatter.formatOptions ^= NSISO8601DateFormatWithMonth | NSISO8601DateFormatWithWeekOfYear;
    CHECK_OBJECT([formatter stringFromDate:at(-2 * 86400)], @"1970-W01-02");
}
