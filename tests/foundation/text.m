// test: foundation arc once
// Scanners, regular expressions, attributed strings, data and UUIDs.
#include "objects.h"

TEST(scanners_read_every_kind_of_number) {
    NSScanner *scanner =
        [NSScanner scannerWithString:@"-2147483649 0xFF 18446744073709551615 0x1.8p1 0x.8 12.50 0.1 0xg"];
    int small;
    unsigned hex;
    unsigned long long large;
    double real;
    float single;
    NSDecimal decimal;
    CHECK([scanner scanInt:&small] && small == INT_MIN);
    CHECK([scanner scanHexInt:NULL]);
    CHECK([scanner scanUnsignedLongLong:&large] && large == ULLONG_MAX);
    CHECK([scanner scanHexDouble:&real] && real == 3);
    CHECK([scanner scanHexFloat:&single] && single == 0.5f);
    CHECK([scanner scanDecimal:&decimal]);
    CHECK_OBJECT([NSDecimalNumber decimalNumberWithDecimal:decimal].stringValue, @"12.5");
    CHECK([scanner scanDouble:&real] && real == 0.1);
    CHECK([scanner scanHexInt:&hex] && hex == 0 && [scanner scanString:@"xg" intoString:NULL]);
}

TEST(scanners_follow_a_locale) {
    NSScanner *scanner = [NSScanner scannerWithString:@"1,5"];
    scanner.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    double value;
    CHECK([scanner scanDouble:&value] && value == 1.5);
}

TEST(a_failed_scan_moves_nothing) {
    NSScanner *scanner = [NSScanner scannerWithString:@"  -"];
    CHECK(![scanner scanString:@"--" intoString:NULL] && ![scanner scanInt:NULL] && ![scanner scanDouble:NULL]);
    CHECK_EQ(scanner.scanLocation, 0);
    CHECK_RAISES(NSRangeException, scanner.scanLocation = 4);
}

static NSRegularExpression *expression(NSString *pattern) {
    return [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
}

static NSString *substitute(NSString *text, NSString *pattern, NSString *replacement, NSMatchingOptions options) {
    return [expression(pattern) stringByReplacingMatchesInString:text
                                                         options:options
                                                           range:NSMakeRange(1, text.length - 2)
                                                    withTemplate:replacement];
}

TEST(replacing_keeps_the_text_around_the_range) {
    CHECK_OBJECT(substitute(@"1a2b3", @"(?<=a)(\\d)(x)?", @"<$1$2\\$$10$7>", 0), @"1a<2$20>b3");
    CHECK_OBJECT(substitute(@"112a33", @"\\d", @"-", NSMatchingAnchored), @"1--a33");
    CHECK_OBJECT(substitute(@"abc", @"(?<=a)b", @"-", 0), @"abc");
    CHECK_OBJECT(substitute(@"abc", @"(?<=a)b", @"-", NSMatchingWithTransparentBounds), @"a-c");
    NSString *odd = @"$1\\/.*";
    CHECK_OBJECT(substitute([NSString stringWithFormat:@"(%@)", odd], [NSRegularExpression escapedPatternForString:odd],
                            [NSRegularExpression escapedTemplateForString:@"\\$0"], 0),
                 @"(\\$0)");
}

TEST(matches_have_named_groups_and_report_completion) {
    NSRegularExpression *pair = expression(@"(x)?(?<digits>\\d+)");
    NSTextCheckingResult *match = [pair firstMatchInString:@"ab12" options:0 range:NSMakeRange(1, 3)];
    CHECK_EQ([match rangeWithName:@"digits"].location, 2);
    CHECK_EQ([match rangeWithName:@"other"].location, NSNotFound);
    CHECK_EQ([[match resultByAdjustingRangesWithOffset:1] rangeAtIndex:1].location, NSNotFound);
    NSTextCheckingResult *restored =
        [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:[match copy]]];
    CHECK_EQ([restored rangeWithName:@"digits"].length, 2);
    __block int completed = 0;
    [pair enumerateMatchesInString:@"1 2"
                           options:NSMatchingReportCompletion
                             range:NSMakeRange(0, 3)
                        usingBlock:^(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop) {
                            completed += !result && flags & NSMatchingCompleted && !*stop;
                        }];
    CHECK_EQ(completed, 1);
    CHECK_RAISES(NSRangeException, [pair matchesInString:@"1" options:0 range:NSMakeRange(0, 2)]);
}

TEST(runs_may_be_changed_as_they_are_enumerated) {
    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"abcde"];
    [text addAttribute:@"bold" value:@YES range:NSMakeRange(1, 2)];
    [text addAttribute:@"size" value:@9 range:NSMakeRange(2, 2)];
    CHECK_EQ(text.hash, [[text copy] hash]);
    NSMutableArray *counts = [NSMutableArray array];
    [text enumerateAttributesInRange:NSMakeRange(1, 4)
                             options:NSAttributedStringEnumerationReverse
                          usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
                              [counts addObject:@(attributes.count)];
                              *stop = run.location == 2;
                          }];
    CHECK_OBJECT(counts, @[ @0, @1, @2 ]);
    [text enumerateAttribute:@"bold"
                     inRange:NSMakeRange(0, 5)
                     options:0
                  usingBlock:^(id value, NSRange run, BOOL *stop) {
                      (void)stop;
                      [text replaceCharactersInRange:run withString:value ? @"B" : @"---"];
                  }];
    CHECK_OBJECT(text.string, @"---B---");
}

TEST(equal_runs_are_joined) {
    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"abc"];
    [text addAttribute:@"bold" value:@YES range:NSMakeRange(1, 1)];
    [text removeAttribute:@"bold" range:NSMakeRange(1, 1)];
    NSRange run;
    [text attributesAtIndex:1 effectiveRange:&run];
    CHECK_EQ(run.length, 3);
}

@interface Greeting : NSAttributedString
@end

@implementation Greeting
- (NSString *)string {
    return @"hello";
}
@end

TEST(a_subclass_needs_no_initializer) { CHECK_EQ([Greeting new].length, 5); }

TEST(attributed_strings_are_bridged) {
    CFAttributedStringRef plain = CFAttributedStringCreate(NULL, CFSTR("ab"), NULL);
    CFMutableAttributedStringRef text = CFAttributedStringCreateMutableCopy(NULL, 0, plain);
    CHECK_EQ(CFGetTypeID(text), CFAttributedStringGetTypeID());
    CFAttributedStringReplaceString(text, CFRangeMake(2, 0), CFSTR("c"));
    CFAttributedStringSetAttribute(text, CFRangeMake(1, 2), CFSTR("bold"), kCFBooleanTrue);
    CFRange run;
    CHECK(CFAttributedStringGetAttribute(text, 2, CFSTR("bold"), &run) == kCFBooleanTrue && run.location == 1);
    CHECK_EQ(CFAttributedStringGetLength(plain), 2);
    CHECK_OBJECT((__bridge id)CFAttributedStringGetString(text), @"abc");
    CFRelease(text);
    CFRelease(plain);
}

TEST(a_copy_of_borrowed_bytes_is_its_own) {
    char bytes[] = "xy";
    NSData *borrowed = [NSData dataWithBytesNoCopy:bytes length:2 freeWhenDone:NO], *copy = [borrowed copy];
    bytes[1] = '!';
    CHECK_OBJECT(copy, [NSData dataWithBytes:"xy" length:2]);
    CHECK_EQ([copy rangeOfData:[NSData data] options:0 range:NSMakeRange(0, 2)].location, NSNotFound);
}

TEST(base64_survives_lines_of_every_length) {
    for (NSUInteger length = 1; length < 100; length++) {
        NSData *data = [NSMutableData dataWithLength:length];
        NSString *text = [data base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
        CHECK(![text hasSuffix:@"\n"]);
        CHECK_OBJECT([[NSData alloc] initWithBase64Encoding:text], data);
    }
    CHECK_OBJECT([NSData dataWithBytes:"a" length:1].base64Encoding, @"YQ==");
    CHECK_OBJECT([[NSData alloc] initWithBase64EncodedString:@"YQ" options:0], nil);
}

TEST(random_uuids_have_version_4) {
    for (int i = 0; i < 50; i++) {
        NSUUID *uuid = [NSUUID UUID];
        CHECK_EQ([uuid.description characterAtIndex:14], '4');
        CHECK(strchr("89AB", [uuid.UUIDString characterAtIndex:19]));
        CHECK_EQ([uuid compare:[[NSUUID alloc] initWithUUIDBytes:(const uint8_t[16]){0}]], NSOrderedDescending);
    }
    CHECK_OBJECT([[NSUUID alloc] initWithUUIDString:@"é"], nil);
}
