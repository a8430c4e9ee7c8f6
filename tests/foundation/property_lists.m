// test: foundation arc once
#include "random_values.h"

static const NSPropertyListFormat formats[] = {NSPropertyListXMLFormat_v1_0, NSPropertyListBinaryFormat_v1_0};

static NSData *written(id value, NSPropertyListFormat format) {
    return [NSPropertyListSerialization dataWithPropertyList:value format:format options:0 error:NULL];
}

static id read_data(NSData *data, NSError **error) {
    return [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:error];
}

static id read_text(NSString *text, NSError **error) {
    return read_data([text dataUsingEncoding:NSUTF8StringEncoding], error);
}

TEST(random_values_come_back_whole) {
    seeded_begin();
    for (unsigned i = 0; i < 1500; i++) {
        id value = random_value(3);
        check_same_value(read_data(written(value, formats[i % 2]), NULL), value);
    }
}

TEST_WITH_ENV(look_alikes_stay_apart, "TZ=Asia/Tokyo") {
    id value = @[
        @[ @1 ], @[ @YES ], @"\\U0001", @" <&>\r\n", @"", @(INFINITY), @(UINT64_MAX), @(INT64_MIN), NSData.data,
        [NSData dataWithBytes:"\0\xFF" length:2], [NSDate dateWithTimeIntervalSince1970:86400]
    ];
    for (int i = 0; i < 2; i++) check_same_value(read_data(written(value, formats[i]), NULL), value);
}

TEST(xml_is_read_as_people_write_it) {
    NSString *text = @"<plist version='1.0'>\r\n<!-- a --><array><string>&#x1F600;<![CDATA[<&]]>&quot;</string>"
                      "<integer> 0x10 </integer><dict/><string/></array></plist>";
    id expected = @[ @"😀<&\"", @16, @{}, @"" ];
    NSMutableData *marked = [NSMutableData dataWithBytes:"\xEF\xBB\xBF" length:3];
    [marked appendData:[text dataUsingEncoding:NSUTF8StringEncoding]];
    CHECK_OBJECT(read_data(marked, NULL), expected);
    CHECK_OBJECT(read_data([text dataUsingEncoding:NSUTF16StringEncoding], NULL), expected);
}

TEST(bad_input_is_an_error) {
    NSError *error;
    for (NSString *body in
         @[ @"", @"<dict><true/></dict>", @"<integer>1x</integer>", @"<string>&a;</string>", @"<a/>" ])
        CHECK(!read_text([NSString stringWithFormat:@"<plist>%@</plist>", body], &error) &&
              error.code == NSPropertyListReadCorruptError);
    read_text(@"<plist>\n<array>\n<real>one</real>", &error);
    CHECK_OBJECT(error.localizedDescription, @"<real> does not give a value, at line 3");
    for (id value in @[ @[ NSNull.null ], @{@1 : @2} ]) {
        CHECK(!written(value, formats[0]) && !written(value, formats[1]));
        CHECK(![NSPropertyListSerialization propertyList:value isValidForFormat:formats[0]]);
    }
}

TEST(damaged_data_gives_a_value_or_an_error) {
    seeded_begin();
    for (unsigned i = 0; i < 1000; i++) {
        NSMutableData *data = [written(@[ random_value(2) ], formats[i % 2]) mutableCopy];
        ((uint8_t *)data.mutableBytes)[8 + random_below(data.length - 8)] = random_below(256);
        NSError *error;
        CHECK(read_data(data, &error) || error.code == NSPropertyListReadCorruptError);
    }
}

TEST(nesting_has_a_limit) {
    id value = @[];
    for (int depth = 1; depth < 512; depth++) value = @[ value ];
    for (int i = 0; i < 2; i++) CHECK(read_data(written(value, formats[i]), NULL) && !written(@[ value ], formats[i]));
    for (NSString *opening in @[ @"(", @"<array>" ]) {
        NSString *start = opening.length > 1 ? @"<plist>" : @"";
        NSError *error;
        read_text([start stringByPaddingToLength:700000 withString:opening startingAtIndex:0], &error);
        CHECK_CONTAINS(error.localizedDescription.UTF8String, "deeper than 512");
    }
}

TEST(files_of_either_format_are_read) {
    NSString *path = [NSTemporaryDirectory() stringByAppendingString:NSUUID.UUID.UUIDString];
    NSURL *url = [NSURL fileURLWithPath:path];
    NSDictionary *value = @{@"clef" : @"𝄞é", @"on" : @YES};
    for (int i = 0; i < 2; i++) {
        [written(value, formats[i]) writeToFile:path atomically:NO];
        check_same_value([NSDictionary dictionaryWithContentsOfFile:path], value);
        check_same_value([NSDictionary dictionaryWithContentsOfURL:url], value);
        [written(@[ value ], formats[i]) writeToFile:path atomically:NO];
        check_same_value([NSArray arrayWithContentsOfFile:path], @[ value ]);
        CHECK([[NSArray arrayWithContentsOfFile:path] isKindOfClass:NSMutableArray.class]);
    }
    CHECK([value writeToFile:path atomically:YES] && ![@[ NSNull.null ] writeToFile:path atomically:YES]);
    CHECK_OBJECT([NSData dataWithContentsOfFile:path], written(value, formats[0]));
    NSError *error;
    CHECK(![NSArray arrayWithContentsOfURL:url error:&error] && error.code == NSFileReadCorruptFileError);
    CHECK([@[ @1 ] writeToURL:url error:NULL]);
    CHECK_OBJECT([NSArray arrayWithContentsOfURL:url error:NULL], @[ @1 ]);
    unlink(path.fileSystemRepresentation);
}

TEST(streams) {
    NSOutputStream *output = [NSOutputStream outputStreamToMemory];
    [output open];
    [NSPropertyListSerialization writePropertyList:@[ @1 ] toStream:output format:formats[1] options:0 error:NULL];
    NSInputStream *input =
        [NSInputStream inputStreamWithData:[output propertyForKey:NSStreamDataWrittenToMemoryStreamKey]];
    [input open];
    CHECK_OBJECT([NSPropertyListSerialization propertyListWithStream:input options:0 format:NULL error:NULL], @[ @1 ]);
}
