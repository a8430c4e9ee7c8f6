// test: foundation arc once
#include "objects.h"

#include <float.h>

#define CHECK_RANGE(actual, ...) CHECK_OBJECT(NSStringFromRange(actual), NSStringFromRange(NSMakeRange(__VA_ARGS__)))

// The same text in each of Base's classes of string.
static NSArray<NSString *> *forms(NSString *literal) {
    return @[ literal, @(literal.UTF8String), [literal mutableCopy], [NSString stringWithString:literal] ];
}

TEST(formats_keep_every_digit) {
    CHECK_OBJECT(([NSString stringWithFormat:@"%qd %qx %hhd %lld", -5000000000LL, 1ULL << 40, (char)-3, LLONG_MIN]),
                 @"-5000000000 10000000000 -3 -9223372036854775808");
    CHECK_EQ(([NSString stringWithFormat:@"%f", DBL_MAX]).length, 316);
    CHECK_EQ(([NSString stringWithFormat:@"%2000d", 1]).length, 2000);
    CHECK_EQ(([NSString stringWithFormat:@"%.2000d", 1]).length, 2000);
    CHECK_OBJECT(([NSString stringWithFormat:@"%.2Lf|%-6.1f|%+*.*e|%a", 1.5L, 2.0, 9, 1, 30.0, 0.5]),
                 @"1.50|2.0   | +3.0e+01|0x1p-1");
}

TEST(formats_follow_a_locale) {
    NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    CHECK_OBJECT(([[NSString alloc] initWithFormat:@"%d %.2f %lu %x" locale:german, -1234567, 9876.5, 999UL, 65536]),
                 @"-1.234.567 9.876,50 999 10000");
}

TEST(integers_stop_at_their_limits) {
    for (NSString *big in forms(@" 000000000000000000000099999999999999999999é")) {
        CHECK_EQ(big.intValue, INT_MAX);
        CHECK_EQ(big.integerValue, NSIntegerMax);
    }
    for (NSString *low in forms(@"-3000000000")) {
        CHECK_EQ(low.intValue, INT_MIN);
        CHECK_EQ(low.longLongValue, -3000000000);
    }
    CHECK_EQ(@"+-1".intValue, 0);
}

TEST(doubles_are_read_exactly) {
    unsigned short seed[3] = {1, 2, 3};
    for (int i = 0; i < 500; i++) {
        double value = ldexp(erand48(seed) - 0.5, (int)(nrand48(seed) % 2000) - 1000);
        CHECK([NSString stringWithFormat:@"%.17g", value].doubleValue == value);
    }
    CHECK(@"1e999".doubleValue == HUGE_VAL);
    CHECK(@"0x10".doubleValue == 0);
    CHECK(@"2.5e".doubleValue == 2.5);
}

TEST(comparisons_honour_each_option) {
    for (NSString *name in forms(@"File9")) {
        CHECK_EQ([name compare:@"file10" options:NSNumericSearch | NSCaseInsensitiveSearch], NSOrderedAscending);
        CHECK_EQ([name compare:@"file09" options:NSNumericSearch | NSCaseInsensitiveSearch], NSOrderedSame);
        CHECK_EQ([name compare:@"Fíle9" options:NSDiacriticInsensitiveSearch], NSOrderedSame);
        CHECK_EQ([name compare:@"Ｆile9" options:NSWidthInsensitiveSearch], NSOrderedSame);
        CHECK_EQ([name compare:@"file9" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch], NSOrderedAscending);
        CHECK_EQ([name compare:@"File"], NSOrderedDescending);
    }
    CHECK_EQ([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
    CHECK_EQ([@"a" localizedCaseInsensitiveCompare:@"A"], NSOrderedSame);
    CHECK_EQ([@"é" localizedCaseInsensitiveCompare:@"E"], NSOrderedDescending);
    CHECK_EQ([@"a" localizedCompare:@"B"], NSOrderedAscending);
}

TEST(composed_letters_compare_the_same_but_are_not_equal) {
    for (NSString *composed in forms(@"\u1EAD"))
        for (NSString *parts in forms(@"a\u0302\u0323")) {
            CHECK_EQ([composed compare:parts], NSOrderedSame);
            CHECK([composed compare:parts options:NSLiteralSearch] != NSOrderedSame);
            CHECK(![composed isEqual:parts]);
        }
}

TEST(searches_find_whole_characters) {
    for (NSString *text in forms(@"cafe\u0301 CAFÉ")) {
        CHECK(![text containsString:@""]);
        CHECK(![text containsString:@"cafe"]);
        CHECK_RANGE([text rangeOfString:@"café"], 0, 5);
        CHECK_RANGE([text rangeOfString:@"cafe" options:NSLiteralSearch], 0, 4);
        CHECK_RANGE([text rangeOfString:@"cafe" options:NSDiacriticInsensitiveSearch], 0, 5);
        CHECK_RANGE([text rangeOfString:@"café" options:NSCaseInsensitiveSearch | NSBackwardsSearch], 6, 4);
        CHECK_RANGE([text rangeOfString:@"c" options:NSAnchoredSearch | NSLiteralSearch], 0, 1);
        CHECK_RANGE([text rangeOfString:@"E\u0301" options:NSAnchoredSearch | NSBackwardsSearch], 9, 1);
        CHECK_RANGE([text rangeOfString:@"AF" options:NSAnchoredSearch | NSBackwardsSearch], NSNotFound, 0);
        CHECK([text hasSuffix:@"FÉ"] && [text hasSuffix:text] && ![@"É" hasSuffix:text]);
    }
    CHECK_RANGE([@"abc" rangeOfString:@"(" options:NSRegularExpressionSearch], NSNotFound, 0);
}

TEST(searches_agree_with_c) {
    unsigned short seed[3] = {4, 5, 6};
    for (int round = 0; round < 300; round++) {
        char text[200] = {0}, sought[9] = {0};
        for (long i = nrand48(seed) % 199; i >= 0; i--) text[i] = "ab"[nrand48(seed) % 2];
        for (long i = nrand48(seed) % 8; i >= 0; i--) sought[i] = "ab"[nrand48(seed) % 2];
        NSUInteger first = NSNotFound, last = NSNotFound;
        for (char *found = text; (found = strstr(found, sought)); found++) first = MIN(first, last = found - text);
        CHECK_EQ([@(text) rangeOfString:@(sought)].location, first);
        CHECK_EQ([@(text) rangeOfString:@(sought) options:NSBackwardsSearch].location, last);
    }
}

static NSString *replaced(NSString *text, NSString *sought, NSString *replacement, NSStringCompareOptions options) {
    return [text stringByReplacingOccurrencesOfString:sought
                                           withString:replacement
                                              options:options
                                                range:NSMakeRange(1, text.length - 1)];
}

TEST(replacing_honours_each_option) {
    CHECK_OBJECT(replaced(@"k1k2k3", @"k(\\d)", @"[$1]", NSRegularExpressionSearch), @"k1[2][3]");
    CHECK_OBJECT(replaced(@"aaaa", @"aa", @"-", NSBackwardsSearch), @"aa-");
    CHECK_OBJECT(replaced(@"aaaa", @"a", @"-", NSAnchoredSearch), @"a-aa");
    CHECK_OBJECT(replaced(@",1,2,3,4,5,6,7,8,9,é", @",", @"", NSBackwardsSearch), @",123456789é");
    CHECK_OBJECT(replaced(@"ab", @"", @"-", 0), @"ab");
}

TEST(sets_hold_characters_beyond_the_first_plane) {
    NSCharacterSet *faces = [NSCharacterSet characterSetWithRange:NSMakeRange(0x1F600, 16)];
    for (NSString *text in forms(@"😀a😁")) {
        CHECK_RANGE([text rangeOfCharacterFromSet:faces options:NSBackwardsSearch], 3, 2);
        CHECK_RANGE([text rangeOfCharacterFromSet:NSCharacterSet.letterCharacterSet options:NSAnchoredSearch],
                    NSNotFound, 0);
        CHECK_OBJECT([text stringByTrimmingCharactersInSet:faces], @"a");
    }
    CHECK([NSMutableCharacterSet.newlineCharacterSet characterIsMember:0x2028]);
    CHECK([NSCharacterSet.newlineCharacterSet characterIsMember:0x85]);
    CHECK([NSCharacterSet.whitespaceAndNewlineCharacterSet isSupersetOfSet:NSCharacterSet.newlineCharacterSet]);
    CHECK([NSCharacterSet.uppercaseLetterCharacterSet characterIsMember:u'ǲ']);
    CHECK([NSMutableCharacterSet.uppercaseLetterCharacterSet longCharacterIsMember:U'𐐀']);
}

TEST(case_and_folding_may_change_the_length) {
    for (NSString *text in forms(@"Maß ΟΔΟΣ")) {
        CHECK_OBJECT(text.uppercaseString, @"MASS ΟΔΟΣ");
        CHECK_OBJECT(text.lowercaseString, @"maß οδος");
    }
    CHECK_OBJECT(@"@AZ[`az{".lowercaseString, @"@az[`az{");
    CHECK_OBJECT(@"it's well-known".capitalizedString, @"It's Well-Known");
    NSStringCompareOptions all = NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch;
    CHECK_OBJECT([@"Éｘ 한 が" stringByFoldingWithOptions:all locale:nil], @"ex 한 が");
    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr_TR"];
    CHECK_OBJECT([@"Iİ" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:turkish], @"ıi");
    NSMutableString *text = [@"éé" mutableCopy];
    NSRange updated;
    CHECK([text applyTransform:NSStringTransformToXMLHex reverse:NO range:NSMakeRange(1, 1) updatedRange:&updated]);
    CHECK_OBJECT([text substringWithRange:updated], @"&#xE9;");
}

TEST(lines_and_composed_characters) {
    NSUInteger end;
    [@"ab\r\nc" getParagraphStart:NULL end:NULL contentsEnd:&end forRange:NSMakeRange(0, 4)];
    CHECK_EQ(end, 2);
    CHECK_RANGE([@"a\nbc\r\nd" lineRangeForRange:NSMakeRange(5, 0)], 2, 4);
    for (NSString *text in forms(@"a👩‍👧🇫🇷🇩🇪")) {
        CHECK_RANGE([text rangeOfComposedCharacterSequenceAtIndex:4], 1, 5);
        CHECK_RANGE([text rangeOfComposedCharacterSequenceAtIndex:11], 10, 4);
        CHECK_RANGE([text rangeOfComposedCharacterSequencesForRange:NSMakeRange(0, 2)], 0, 6);
        CHECK_RAISES(NSRangeException, [text characterAtIndex:14]);
    }
}

TEST(an_encoding_that_does_not_fit_is_no_exception) {
    char buffer[8];
    for (NSString *text in forms(@"aé")) {
        CHECK(![text cStringUsingEncoding:NSASCIIStringEncoding]);
        CHECK(![text getCString:buffer maxLength:sizeof buffer encoding:NSASCIIStringEncoding]);
        CHECK_EQ([text lengthOfBytesUsingEncoding:NSASCIIStringEncoding], 0);
        CHECK_EQ([text lengthOfBytesUsingEncoding:NSUTF16StringEncoding], 4);
        CHECK(![text getCString:buffer maxLength:3 encoding:NSUTF8StringEncoding]);
        CHECK([text getCString:buffer maxLength:4 encoding:NSUTF8StringEncoding]);
        CHECK_STR(buffer, "aé");
    }
    NSString *half = [NSString stringWithCharacters:(unichar[]){'a', 0xD83D} length:2];
    CHECK_EQ([half characterAtIndex:1], 0xD83D);
    CHECK(!half.UTF8String);
    CHECK_EQ(@"abc".fastestEncoding, NSASCIIStringEncoding);
}

TEST(encodings_are_detected) {
    NSString *text;
    NSData *data = [NSData dataWithBytes:"\x80" length:1];
    CHECK_EQ([NSString stringEncodingForData:data encodingOptions:nil convertedString:&text usedLossyConversion:NULL],
             NSWindowsCP1252StringEncoding);
    CHECK_OBJECT(text, @"€");
    NSDictionary *only = @{
        NSStringEncodingDetectionSuggestedEncodingsKey : @[ @(NSUTF8StringEncoding) ],
        NSStringEncodingDetectionUseOnlySuggestedEncodingsKey : @YES
    };
    CHECK_EQ([NSString stringEncodingForData:data encodingOptions:only convertedString:NULL usedLossyConversion:NULL],
             0);
}

TEST(percent_escapes) {
    CHECK_OBJECT(@"%C3%a9%00x".stringByRemovingPercentEncoding, @"é\0x");
    for (NSString *bad in @[ @"%", @"%4", @"%zz", @"%FF" ]) CHECK_OBJECT(bad.stringByRemovingPercentEncoding, nil);
    CHECK_OBJECT([@"a é/" stringByAddingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding], @"a%20%E9/");
}

TEST(reading_a_file_says_why_it_failed) {
    NSError *error;
    CHECK_OBJECT([NSString stringWithContentsOfFile:@"/no/such" encoding:NSUTF8StringEncoding error:&error], nil);
    CHECK_EQ(error.code, NSFileReadNoSuchFileError);
    CHECK_OBJECT([NSString stringWithContentsOfURL:[NSURL fileURLWithPath:@"/dev/null"] usedEncoding:NULL error:NULL],
                 @"");
}

TEST(paths_are_those_of_unix) {
    CHECK_OBJECT(@"a\\b".lastPathComponent, @"a\\b");
    CHECK(!@"C:/x".absolutePath);
    CHECK_OBJECT(@"/privateer/./a\\b/".stringByStandardizingPath, @"/privateer/a\\b");
    CHECK_OBJECT(@"/no//such/../file".stringByResolvingSymlinksInPath, @"/no/file");
    CHECK_OBJECT(@"./x/..".stringByResolvingSymlinksInPath.lastPathComponent, @"..");
    NSString *beside = [NSHomeDirectory() stringByAppendingString:@"x/a"];
    if (NSHomeDirectory().length > 1) CHECK_OBJECT(beside.stringByAbbreviatingWithTildeInPath, beside);
    CHECK(![@"abcd" getFileSystemRepresentation:(char[4]){0} maxLength:4]);
}

TEST(ranges_as_text) {
    CHECK_OBJECT(NSStringFromRange(NSMakeRange(3, 40)), @"{3, 40}");
    CHECK_RANGE(NSRangeFromString(@"{location=3, length=40}"), 3, 40);
    CHECK_RANGE(NSRangeFromString(@"7"), 7, 0);
}
