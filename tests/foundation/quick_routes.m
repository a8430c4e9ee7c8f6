// test: foundation arc once
// The quick routes for ASCII strings and small dictionaries give the answers of the general ones.
#include "objects.h"
#include "seeded.h"

#include <dlfcn.h>

// Literals, and the same texts as tagged pointers, inline strings, buffers, mutable strings and UTF-16.
static NSArray<NSString *> *strings_of_every_kind(void) {
    NSMutableArray *strings = [NSMutableArray array];
    for (NSString *literal in @[
             @"", @"a", @"a\0", @"b", @"B", @"ab", @"e", @"f", @"\u00e9", @"e\u0301", @"abcdefgh", @"abcdefgi",
             @"abcdefghi", @"abcdefghij", @"abcdefgh\u00e9", @"abcdefghe\u0301", @"\x7f"
         ]) {
        NSData *utf8 = [literal dataUsingEncoding:NSUTF8StringEncoding];
        NSData *utf16 = [literal dataUsingEncoding:NSUTF16LittleEndianStringEncoding];
        [strings addObjectsFromArray:@[
            literal, [literal mutableCopy],
            [[NSString alloc] initWithBytes:utf8.bytes length:utf8.length encoding:NSUTF8StringEncoding],
            [[NSString alloc] initWithData:utf8 encoding:NSUTF8StringEncoding],
            [[NSString alloc] initWithData:utf16 encoding:NSUTF16LittleEndianStringEncoding]
        ]];
    }
    return strings;
}

static NSData *units_of(NSString *string) { return [string dataUsingEncoding:NSUTF16LittleEndianStringEncoding]; }

TEST(every_kind_of_string_hashes_and_compares_alike) {
    NSArray<NSString *> *strings = strings_of_every_kind();
    for (NSString *first in strings) {
        NSMutableString *general = [first mutableCopy];
        CHECK_EQ(first.hash, general.hash);
        for (NSString *second in strings) {
            CHECK_EQ([first compare:second], [first compare:second options:0]);
            if ([first canBeConvertedToEncoding:NSASCIIStringEncoding])
                CHECK_EQ([first isEqual:second], [units_of(first) isEqual:units_of(second)]);
        }
        CHECK(![first isEqual:nil] && ![first isEqual:@4] && ![first isEqual:@4.5] && ![first isEqual:[NSObject new]]);
    }
}

TEST(a_small_dictionary_is_like_any_other) {
    seeded_begin();
    for (NSUInteger count = 0; count <= 20; count++) {
        id keys[20], objects[20];
        for (NSUInteger i = 0; i < count; i++) {
            keys[i] = [NSString stringWithFormat:@"key %d", (int)random_below(100)];
            objects[i] = [NSObject new];
        }
        NSDictionary *small = [NSDictionary dictionaryWithObjects:objects forKeys:keys count:count];
        NSDictionary *general = [[NSDictionary alloc] initWithObjects:objects forKeys:keys count:count];
        CHECK_OBJECT(small, general);
        CHECK_OBJECT(small.allKeys, general.allKeys);
        CHECK_OBJECT(small[@"absent"], nil);
        NSMutableDictionary *grown = [small mutableCopy];
        grown[@"more"] = @1;
        CHECK_EQ(grown.count, small.count + 1);
    }
}

TEST(a_small_dictionary_lets_go_of_its_members) {
    __weak id watched;
    @autoreleasepool {
        id member = [NSObject new], nothing = nil;
        watched = member;
        CHECK_EQ((@{@"one" : member, @"two" : member}).count, 2);
        id keys[] = {@"one", @"two"}, objects[] = {[NSObject new], nothing};
        const id *key_list = keys, *object_list = objects;
        CHECK_RAISES(NSInvalidArgumentException, [NSDictionary dictionaryWithObjects:object_list
                                                                             forKeys:key_list
                                                                               count:2]);
    }
    CHECK(watched == nil);
}

TEST(an_object_knows_its_size_without_malloc) {
    CHECK_EQ([[NSObject new] sizeOfInstance], sizeof(Class));
    CHECK([[NSString stringWithUTF8String:"twenty characters..."] sizeOfInstance] < 64);
}

TEST(libcurl_is_loaded_by_the_first_session) {
    CHECK(!dlopen("libcurl-gnutls.so.4", RTLD_NOW | RTLD_NOLOAD));
    [[NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration] invalidateAndCancel];
    CHECK(dlopen("libcurl-gnutls.so.4", RTLD_NOW | RTLD_NOLOAD));
}
