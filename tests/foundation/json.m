// test: foundation arc once
#include "random_values.h"

static NSString *written(id value, NSJSONWritingOptions options) {
    NSData *data = [NSJSONSerialization dataWithJSONObject:value options:options error:NULL];
    return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

static id parsed(const char *text, NSJSONReadingOptions options, NSError **error) {
    return [NSJSONSerialization JSONObjectWithData:[NSData dataWithBytes:text length:strlen(text)]
                                           options:options
                                             error:error];
}

TEST(random_values_come_back_whole) {
    seeded_begin();
    for (unsigned i = 0; i < 1500; i++) {
        NSArray *value = @[ random_value(3) ];
        NSData *data = [NSJSONSerialization dataWithJSONObject:value options:i % 16 error:NULL];
        check_same_value([NSJSONSerialization JSONObjectWithData:data options:i % 4 error:NULL], value);
    }
}

TEST(the_layout_is_a_macs) {
    id value = @{@"b10" : @[ @YES, @1, @0.1, @(UINT64_MAX) ], @"B2" : @[], @"a" : @"/\n\x01é"};
    CHECK_OBJECT(written(value, NSJSONWritingSortedKeys),
                 @"{\"a\":\"\\/\\n\\u0001é\",\"B2\":[],\"b10\":[true,1,0.1,18446744073709551615]}");
    CHECK_OBJECT(written(
                     @{@"a" : @[ @"/", @{} ]}, NSJSONWritingPrettyPrinted | NSJSONWritingWithoutEscapingSlashes),
                 @"{\n  \"a\" : [\n    \"/\",\n    {\n\n    }\n  ]\n}");
    CHECK_OBJECT(written(NSNull.null, NSJSONWritingFragmentsAllowed), @"null");
}

TEST(escapes_and_large_numbers_are_read) {
    NSArray *values = parsed(
        "[\"\\ud83d\\ude00\\/\", \"\\ufeffa\", -9223372036854775808, 123456789012345678901234567890, -0,]", 0, NULL);
    CHECK_OBJECT(values[0], @"😀/");
    CHECK_EQ([values[1] length], 2);
    CHECK_EQ([values[2] longLongValue], INT64_MIN);
    CHECK([values[3] isKindOfClass:NSDecimalNumber.class] && signbit([values[4] doubleValue]));
}

TEST(five_encodings_are_read_with_and_without_a_mark) {
    NSStringEncoding encodings[] = {NSUTF8StringEncoding, NSUTF16BigEndianStringEncoding,
                                    NSUTF16LittleEndianStringEncoding, NSUTF32BigEndianStringEncoding,
                                    NSUTF32LittleEndianStringEncoding};
    const char *marks[] = {"\xEF\xBB\xBF", "\xFE\xFF", "\xFF\xFE", "\0\0\xFE\xFF", "\xFF\xFE\0\0"};
    const int sizes[] = {3, 2, 2, 4, 4};
    for (int i = 0; i < 10; i++) {
        NSMutableData *data = [NSMutableData dataWithBytes:marks[i / 2] length:i % 2 * sizes[i / 2]];
        [data appendData:[@"[\"é😀\"]\r\n" dataUsingEncoding:encodings[i / 2]]];
        CHECK_OBJECT([NSJSONSerialization JSONObjectWithData:data options:0 error:NULL], @[ @"é😀" ]);
    }
}

TEST(options_choose_what_is_mutable) {
    CHECK(![parsed("[]", 0, NULL) isKindOfClass:NSMutableArray.class]);
    NSMutableDictionary *value =
        parsed("{\"a\": [\"b\"]}", NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves, NULL);
    [value[@"a"][0] appendString:@"c"];
    [value[@"a"] addObject:@1];
    CHECK_OBJECT(value[@"a"], @[ @"bc", @1 ]);
    CHECK_OBJECT(parsed(" 7 ", NSJSONReadingFragmentsAllowed, NULL), @7);
}

TEST(bad_text_is_an_error_that_says_where) {
    const char *texts[] = {"",           "7",       "[",         "[1 2]",       "[01]",          "[1.]",
                           "[-]",        "[1e999]", "[tru]",     "[,]",         "{1:2}",         "{\"a\" 1}",
                           "[\"a",       "[\"\\",   "[\"\\x\"]", "[\"\\u12\"]", "[\"\\ud800\"]", "[\"\t\"]",
                           "[\"\xff\"]", "[] []"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        NSError *error;
        if (parsed(texts[i], 0, &error) || error.code != NSPropertyListReadCorruptError) FAIL("%s was read", texts[i]);
    }
    NSError *error;
    parsed("[\"é\",\n \"é\" x]", 0, &error);
    CHECK_OBJECT(error.userInfo[@"NSDebugDescription"], @"No comma between members, at line 2, column 6.");
}

TEST(nesting_has_a_limit) {
    id value = @[];
    for (int depth = 1; depth < 512; depth++) value = @[ value ];
    CHECK(parsed(written(value, 0).UTF8String, 0, NULL) != nil);
    CHECK(!written(@[ value ], 0) && ![NSJSONSerialization isValidJSONObject:@[ value ]]);
    NSError *error;
    parsed([@"" stringByPaddingToLength:1000000 withString:@"[" startingAtIndex:0].UTF8String, 0, &error);
    CHECK_CONTAINS(error.localizedDescription.UTF8String, "deeper than 512");
}

TEST(what_json_cannot_hold_raises) {
    for (id value in @[ @"top", @[ NSDate.date ], @[ @(NAN) ], @{@1 : @2} ]) {
        CHECK(![NSJSONSerialization isValidJSONObject:value]);
        CHECK_RAISES(NSInvalidArgumentException, written(value, NSJSONWritingSortedKeys));
    }
}

TEST(streams) {
    NSOutputStream *output = [NSOutputStream outputStreamToMemory];
    [output open];
    CHECK_EQ([NSJSONSerialization writeJSONObject:@[ @1 ] toStream:output options:0 error:NULL], 3);
    NSInputStream *input =
        [NSInputStream inputStreamWithData:[output propertyForKey:NSStreamDataWrittenToMemoryStreamKey]];
    [input open];
    CHECK_OBJECT([NSJSONSerialization JSONObjectWithStream:input options:0 error:NULL], @[ @1 ]);
}
