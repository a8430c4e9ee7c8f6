// What a string does, however it is stored.
#include "pooled.h"

#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>

static NSString *owned(NSString *__attribute__((ns_consumed)) string) {
#if !__has_feature(objc_arc)
    [string autorelease];
#endif
    return string;
}

// A mutable string of digits, with only the two methods that a subclass must have.
@interface Digits : NSString
@property NSUInteger length;
@end

@implementation Digits
@synthesize length = _length;
- (unichar)characterAtIndex:(NSUInteger)index {
    return (unichar)('0' + index % 10);
}
@end

@interface Hollow : NSString
@end

@implementation Hollow
@end

static void check_same(NSString *string, NSString *literal, const char *utf8, const unichar *units, NSUInteger length) {
    CHECK_EQ(string.length, length);
    for (NSUInteger i = 0; i < length; i++) CHECK_EQ([string characterAtIndex:i], units[i]);
    CHECK_STR(string.UTF8String, utf8);
    CHECK([string isKindOfClass:[NSString class]] && string.description == string);
    CHECK([string isEqual:literal] && [literal isEqualToString:string]);
    CHECK_EQ(string.hash, literal.hash);
}

static void check_every_form(NSString *literal, const char *utf8, const unichar *units, NSUInteger length) {
    NSString *forms[] = {
        literal,
        [NSString stringWithUTF8String:utf8],
        [NSString stringWithCharacters:units length:length],
        [NSString stringWithString:literal],
        [NSString stringWithFormat:@"%@", literal],
        owned([[NSString alloc] initWithUTF8String:utf8]),
        owned([[NSString alloc] initWithCharacters:units length:length]),
        owned([[NSString alloc] initWithString:literal]),
        owned([[NSString alloc] initWithFormat:@"%s", utf8]),
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) check_same(forms[i], literal, utf8, units, length);
}

#define CHECK_EVERY_FORM(text) check_every_form(@text, text, u##text, sizeof u##text / sizeof(unichar) - 1)

POOLED_TEST(every_form_of_a_text_is_the_same_string) {
    CHECK_EVERY_FORM("");
    CHECK_EVERY_FORM("plain");
    CHECK_EVERY_FORM("café");
    CHECK_EVERY_FORM("小明");
    CHECK_EVERY_FORM("a😀b\U0010FFFF");
    CHECK_EVERY_FORM("\uFEFFmarked\r\n");
    CHECK_EQ(@"😀".length, 2);
}

POOLED_TEST(the_empty_string_has_several_spellings) {
    CHECK([[NSString string] isEqual:@""] && [owned([NSString new]) isEqual:@""]);
    CHECK([[NSString stringWithCharacters:NULL length:0] isEqual:@""]);
}

POOLED_TEST(a_boxed_c_string_is_a_string) {
    const char *volatile text = "boxed é";
    CHECK([@(text) isEqual:@"boxed é"]);
}

POOLED_TEST(a_zero_is_a_character) {
    CHECK_EQ(@"a\0b".length, 3);
    CHECK(![@"a\0b" isEqual:@"a\0c"] && ![@"a\0b" isEqual:@"a"]);
    CHECK_EQ([[@"a\0" stringByAppendingString:@"b"] characterAtIndex:2], 'b');
}

POOLED_TEST(different_strings_differ) {
    CHECK(![@"abc" isEqual:@"abd"] && ![@"abc" isEqual:@"ab"] && ![@"é" isEqual:@"e"]);
    CHECK(![@"" isEqualToString:nil] && ![@"" isEqual:nil] && ![@"" isEqual:@[]]);
    CHECK(@"ab".hash != @"ba".hash);
}

POOLED_TEST(bytes_that_are_not_utf8_give_nil) {
    const char *bad[] = {"\xff", "a\xc3", "\xc3(", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x80"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK_EQ([NSString stringWithUTF8String:bad[i]], nil);
        CHECK_EQ([[NSString alloc] initWithUTF8String:bad[i]], nil);
    }
}

POOLED_TEST(half_a_pair_is_kept_until_it_must_be_utf8) {
    NSString *high = [NSString stringWithCharacters:u"😀" length:1];
    NSString *low = [NSString stringWithCharacters:&u"😀"[1] length:1];
    CHECK_STR([low stringByAppendingString:high].UTF8String, "\uFFFD\uFFFD");
    CHECK_STR([high stringByAppendingString:low].UTF8String, "😀");
}

POOLED_TEST(a_long_text_survives_the_round_trip) {
    NSString *text = @"aé小😀";
    for (int i = 0; i < 12; i++) text = [text stringByAppendingFormat:@"%s", text.UTF8String];
    CHECK_EQ(text.length, 5 << 12);
    CHECK_EQ(strlen(text.UTF8String), 10 << 12);
    unichar tail[3];
    [text getCharacters:tail range:NSMakeRange(text.length - 3, 3)];
    CHECK_EQ(memcmp(tail, u"小😀", sizeof tail), 0);
}

POOLED_TEST(an_immutable_string_is_its_own_copy) {
    NSString *literal = @"literal";
    NSString *made = [NSString stringWithUTF8String:"made"];
    CHECK(owned([literal copy]) == literal && owned([made copy]) == made);
}

POOLED_TEST(a_subclass_inherits_the_rest) {
    Digits *digits = (Digits *)owned([Digits new]);
    digits.length = 3;
    check_same(digits, @"012", "012", u"012", 3);
    NSString *copy = owned([digits copy]);
    digits.length = 5;
    CHECK([copy isEqual:@"012"]);
    CHECK_DIES("-[Hollow length]: a subclass of NSString must supply this method", (void)[Hollow new].length);
}

POOLED_TEST(a_literal_cannot_be_freed) {
    NSString *literal = @"forever";
    for (int i = 0; i < 3; i++) objc_release(literal);
    CHECK([literal allowsWeakReference] && [literal retainWeakReference]);
    CHECK_STR(literal.UTF8String, "forever");
}

POOLED_TEST(misuse_names_the_method_and_the_cause) {
    unichar buffer[4];
    CHECK_DIES("characterAtIndex:]: index 2 is out of range; there are 2", [@"ab" characterAtIndex:2]);
    CHECK_DIES("{1, 18446744073709551615} is out of range", [@"ab" getCharacters:buffer
                                                                           range:NSMakeRange(1, NSUIntegerMax)]);
    CHECK_DIES("+[NSString stringWithUTF8String:]: the argument 'bytes' is null", [NSString stringWithUTF8String:NULL]);
    CHECK_DIES("stringByAppendingString:]: the argument 'string' is null", [@"" stringByAppendingString:nil]);
}

POOLED_TEST(names_go_both_ways) {
    CHECK([NSStringFromClass([Digits class]) isEqual:@"Digits"] && NSClassFromString(@"Digits") == [Digits class]);
    CHECK([NSStringFromSelector(@selector(a:b:)) isEqual:@"a:b:"] && NSSelectorFromString(@"a:b:") == @selector(a:b:));
    CHECK_STR(sel_getName(NSSelectorFromString(@"名字")), "名字");
    CHECK([NSStringFromProtocol(@protocol(NSCopying)) isEqual:@"NSCopying"]);
    CHECK_EQ(NSProtocolFromString(@"NSCopying"), @protocol(NSCopying));
    CHECK(!NSStringFromClass(Nil) && !NSStringFromSelector(NULL) && !NSStringFromProtocol(nil));
    CHECK(!NSClassFromString(nil) && !NSSelectorFromString(nil) && !NSProtocolFromString(nil));
    CHECK(!NSClassFromString(@"Absent") && !NSProtocolFromString(@"Absent"));
}
