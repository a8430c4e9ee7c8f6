// test: foundation arc once
// Methods and declarations that a Mac's Foundation has and Base lacks.
#include "objects.h"

#include "../darwin/sources/annotated.m"
#include <CoreGraphics/CoreGraphics.h>

// Each piece, and after a bar its enclosing range's text.
static NSString *pieces(NSString *text, NSRange range, NSStringEnumerationOptions options) {
    NSMutableArray *found = [NSMutableArray array];
    [text enumerateSubstringsInRange:range
                             options:options
                          usingBlock:^(NSString *piece, NSRange own, NSRange enclosing, __unused BOOL *stop) {
                              CHECK_OBJECT(piece, [text substringWithRange:own]);
                              [found addObject:[NSString stringWithFormat:@"%@|%@", piece,
                                                                          [text substringWithRange:enclosing]]];
                          }];
    return [found componentsJoinedByString:@"/"];
}

static NSString *all_pieces(NSString *text, NSStringEnumerationOptions options) {
    return pieces(text, NSMakeRange(0, text.length), options);
}

TEST(a_string_is_visited_piece_by_piece) {
    CHECK_OBJECT(all_pieces(@"a\r\n\nb\u2028c\n", NSStringEnumerationByLines), @"a|a\r\n/|\n/b|b\u2028/c|c\n");
    CHECK_OBJECT(all_pieces(@"b\u2028c\nd", NSStringEnumerationByParagraphs), @"b\u2028c|b\u2028c\n/d|d");
    CHECK_OBJECT(all_pieces(@" It's 42, no?", NSStringEnumerationByWords), @"It's| It's /42|42, /no|no?");
    CHECK_OBJECT(all_pieces(@"Go. Stop!", NSStringEnumerationBySentences), @"Go. |Go. /Stop!|Stop!");
    NSStringEnumerationOptions characters = NSStringEnumerationByComposedCharacterSequences;
    CHECK_OBJECT(all_pieces(@"e\u0301🍎", characters | NSStringEnumerationReverse), @"🍎|🍎/e\u0301|e\u0301");
    CHECK_OBJECT(all_pieces(@"", characters), @"");
    CHECK_OBJECT(pieces(@"one\ntwo", NSMakeRange(2, 3), NSStringEnumerationByLines), @"e|e\n/t|t");
    CHECK_RAISES(NSRangeException, pieces(@"one", NSMakeRange(2, 2), characters));
}

TEST(the_visitor_may_change_the_string_or_stop) {
    NSMutableString *text = [@"a bb c d" mutableCopy];
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length)
                             options:NSStringEnumerationByWords
                          usingBlock:^(NSString *word, NSRange range, __unused NSRange enclosing, BOOL *stop) {
                              [text replaceCharactersInRange:range
                                                  withString:[NSString stringWithFormat:@"<%@>", word]];
                              *stop = [word isEqual:@"c"];
                          }];
    CHECK_OBJECT(text, @"<a> <bb> <c> d");
}

// The bytes in hexadecimal, and then what is left of the string.
static NSString *convert(NSString *text, NSUInteger room, NSStringEncoding encoding,
                         NSStringEncodingConversionOptions options) {
    unsigned char buffer[32];
    NSUInteger used;
    NSRange rest;
    BOOL some = [text getBytes:buffer
                     maxLength:room
                    usedLength:&used
                      encoding:encoding
                       options:options
                         range:NSMakeRange(1, text.length - 1)
                remainingRange:&rest];
    CHECK_EQ(some, used > 0);
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger i = 0; i < used; i++) [result appendFormat:@"%02x", buffer[i]];
    return [result stringByAppendingFormat:@" %@", [text substringWithRange:rest]];
}

TEST(only_whole_characters_are_converted) {
    CHECK_OBJECT(convert(@"-aé🍎", 32, NSUTF8StringEncoding, 0), @"61c3a9f09f8d8e ");
    CHECK_OBJECT(convert(@"-aé🍎", 6, NSUTF8StringEncoding, 0), @"61c3a9 🍎");
    CHECK_OBJECT(convert(@"-🍎", 3, NSUTF16StringEncoding, 0), @" 🍎");
    CHECK_OBJECT(convert(@"-ab小c", 32, NSASCIIStringEncoding, 0), @"6162 小c");
    CHECK_OBJECT(convert(@"-a小", 32, NSASCIIStringEncoding, NSStringEncodingConversionAllowLossy), @"613f ");
    CHECK_OBJECT(convert(@"-a", 32, NSUTF32StringEncoding, 0), @"61000000 ");
    CHECK_OBJECT(convert(@"-a", 32, NSUTF16StringEncoding, NSStringEncodingConversionExternalRepresentation),
                 @"fffe6100 ");
    NSUInteger size;
    CHECK([@"aé" getBytes:NULL
                maxLength:0
               usedLength:&size
                 encoding:NSUTF8StringEncoding
                  options:0
                    range:NSMakeRange(0, 2)
           remainingRange:NULL]);
    CHECK_EQ(size, 3);
}

TEST(a_language_has_its_own_rules) {
    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr_TR"];
    CHECK_OBJECT([@"iß" uppercaseStringWithLocale:turkish], @"İSS");
    CHECK_OBJECT([@"ßßßi" uppercaseStringWithLocale:nil], @"SSSSSSI");
    CHECK_OBJECT([@"I" lowercaseStringWithLocale:turkish], @"ı");
    CHECK_OBJECT([@"iki ELMA" capitalizedStringWithLocale:turkish], @"İki Elma");
    CHECK([@"Café" localizedCaseInsensitiveContainsString:@"FÉ"] &&
          ![@"Café" localizedCaseInsensitiveContainsString:@"fe"]);
    CHECK(NSEqualRanges([@"Café" localizedStandardRangeOfString:@"FE"], NSMakeRange(2, 2)));
    CHECK_OBJECT(([@[ @"b", @"File10", @"file9" ] sortedArrayUsingSelector:@selector(localizedStandardCompare:)]),
                 @[ @"b", @"file9", @"File10" ]);
    CHECK_OBJECT([@"Zoë" stringByApplyingTransform:NSStringTransformStripDiacritics reverse:NO], @"Zoe");
    CHECK_OBJECT([@"a🍎" stringByApplyingTransform:NSStringTransformToUnicodeName reverse:NO], @"a\\N{RED APPLE}");
    CHECK_OBJECT([@"да" stringByApplyingTransform:NSStringTransformLatinToCyrillic reverse:YES], @"da");
    CHECK(![@"a" stringByApplyingTransform:@"No-Such" reverse:NO]);
}

TEST(an_index_set_is_searched_within_a_range_in_either_direction) {
    NSIndexSet *set = [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 10)];
    BOOL (^odd)(NSUInteger, BOOL *) = ^BOOL(NSUInteger index, __unused BOOL *stop) { return index % 2; };
    CHECK_EQ([set indexPassingTest:odd], 1);
    CHECK_EQ([set indexWithOptions:NSEnumerationReverse passingTest:odd], 9);
    CHECK_EQ([set indexInRange:NSMakeRange(0, 1) options:NSEnumerationReverse passingTest:odd], NSNotFound);
    CHECK_EQ([set indexesPassingTest:odd].count, 5);
    CHECK_OBJECT([set indexesInRange:NSMakeRange(2, 3) options:0 passingTest:odd], [NSIndexSet indexSetWithIndex:3]);
}

TEST(part_of_an_ordered_set_is_copied) {
    NSOrderedSet *set = [NSOrderedSet orderedSetWithArray:@[ @"a", [@"b" mutableCopy], @"c" ]];
    NSOrderedSet *part = [NSOrderedSet orderedSetWithOrderedSet:set range:NSMakeRange(1, 2) copyItems:YES];
    CHECK_OBJECT(part.array, @[ @"b", @"c" ]);
    CHECK(part[0] != set[1]);
}

TEST(a_decimal_is_nan_if_it_is_negative_with_no_digits) {
    NSDecimal nan = [NSDecimalNumber decimalNumberWithString:@"pear"].decimalValue;
    NSDecimal zero = [NSDecimalNumber decimalNumberWithString:@"-0"].decimalValue;
    NSDecimal debt = [NSDecimalNumber decimalNumberWithString:@"-2.5"].decimalValue;
    CHECK(NSDecimalIsNotANumber(&nan) && nan._isNegative && nan._length == 0);
    CHECK(!NSDecimalIsNotANumber(&zero) && !(zero._isNegative && zero._length == 0));
    CHECK(debt._isNegative && debt._length > 0 && debt._exponent == -1);
}

TEST(an_archive_opens_or_gives_an_error) {
    NSError *error;
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:@"pip"];
    NSKeyedUnarchiver *reader = [[NSKeyedUnarchiver alloc] initForReadingFromData:archive error:NULL];
    CHECK_OBJECT([reader decodeObjectOfClass:NSString.class forKey:NSKeyedArchiveRootObjectKey], @"pip");
    CHECK(![[NSKeyedUnarchiver alloc] initForReadingFromData:[NSData dataWithBytes:"(a)" length:3] error:&error]);
    CHECK_EQ(error.code, NSCoderReadCorruptError);
}

TEST(the_system_is_the_release_that_the_headers_name) {
    CHECK([NSProcessInfo.processInfo isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 9, 9}]);
    CHECK(![NSProcessInfo.processInfo isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){11, 0, 0}]);
    CHECK(NSFoundationVersionNumber > NSFoundationVersionNumber10_11_Max);
}

TEST(the_debug_description_is_the_description) {
    id<NSObject> object = [NSObject new];
    CHECK_OBJECT(object.debugDescription, object.description);
    CHECK_OBJECT(NSArray.debugDescription, @"NSArray");
}

TEST(results_have_a_macs_types) {
    CHECK([NSCharacterSet.letterCharacterSet.invertedSet characterIsMember:'1']);
    CHECK_EQ(@"a/bc".pathComponents[1].length, 2);
    CHECK_OBJECT([NSURLComponents componentsWithString:@"?a=b"].queryItems.firstObject.value, @"b");
    CHECK(@"/a".absolutePath && NSThread.currentThread.executing && ![NSTask new].running);
}

static const char sized_by_constants[MAX(MIN(4, 9), 2)] = {0, 1};

TEST(min_and_max_evaluate_each_argument_once) {
    int calls = 0;
    CHECK_EQ(MAX(++calls, 0) + MIN(0, ABS(-1)), 1);
    CHECK(sizeof sized_by_constants == 4 && MIN(calls + 0.5, 2) == 1.5 &&
          *MAX(sized_by_constants + 1, sized_by_constants));
    CHECK_EQ(calls, 1);
}

TEST(a_rectangle_is_one_type_under_both_names) {
    NSRect rect = CGRectInset(NSMakeRect(0, 0, 10, 10), 1, 2);
    CHECK_OBJECT(@(rect), [NSValue valueWithRect:CGRectMake(1, 2, 8, 6)]);
    CHECK(CGRectEqualToRect(@(rect).rectValue, rect));
}
