// test: foundation arc
// Answers that libraries' own tests compare exactly.
#include "objects.h"

#include <objc/message.h>

TEST(collections_describe_an_item_to_a_line) {
    CHECK_OBJECT([@[] description], @"(\n)");
    CHECK_OBJECT([@{} description], @"{\n}");
    NSDictionary *nested = @{@"z" : @[ @1, @-1.5, NSNull.null ], @"a_b" : @{@"k" : @"é \"\n"}};
    CHECK_OBJECT(nested.description, @"{\n"
                                      "    \"a_b\" =     {\n"
                                      "        k = \"\\U00e9 \\\"\\n\";\n"
                                      "    };\n"
                                      "    z =     (\n"
                                      "        1,\n"
                                      "        \"-1.5\",\n"
                                      "        \"<null>\"\n"
                                      "    );\n"
                                      "}");
    CHECK_OBJECT([NSSet setWithObject:@""].description, @"{(\n    \"\"\n)}");
    NSOrderedSet *ordered = [NSOrderedSet orderedSetWithArray:@[ @"b", NSNull.null ]];
    CHECK_OBJECT(([NSString stringWithFormat:@"%@", ordered]), @"{(\n    b,\n    <null>\n)}");
}

TEST(a_description_is_still_a_property_list) {
    NSDictionary *list = @{@"odd keys;" : @[ @"", @"\\\t\r😀", [NSData dataWithBytes:"abcde" length:5] ], @"none" : @{}};
    CHECK_OBJECT(list.description.propertyList, list);
}

TEST(a_null_pointer_is_formatted_as_a_number) {
    CHECK_OBJECT(([NSString stringWithFormat:@"%p|%5p|%-5p|%p", NULL, NULL, NULL, (void *)26]),
                 @"0x0|  0x0|0x0  |0x1a");
}

TEST(a_boxed_float_keeps_its_type) {
    CHECK_STR(@(0.1F).objCType, @encode(float));
    float value = 0;
    [@(0.1F) getValue:&value];
    CHECK(value == 0.1F && @(0.1F).doubleValue == (double)0.1F);
    CHECK_OBJECT(@(0.5F), @(0.5));
}

TEST(of_equal_keys_the_first_wins_unless_mutable) {
    id keys[] = { @1, @YES }, values[] = {@"first", @"last"};
    CHECK_OBJECT([NSDictionary dictionaryWithObjects:values forKeys:keys count:2][@1], @"first");
    CHECK_OBJECT([NSMutableDictionary dictionaryWithObjects:values forKeys:keys count:2][@1], @"last");
}

TEST(an_error_needs_no_domain) {
    NSError *error = [NSError new];
    CHECK(error && !error.domain);
    CHECK_CONTAINS(error.description.UTF8String, "Code=0");
}

TEST(a_notification_can_be_initialized) {
    NSObject *sender = [NSObject new];
    NSNotification *made = [[NSNotification alloc] initWithName:@"Rang" object:sender userInfo:@{@"times" : @2}];
    CHECK_OBJECT(made, [NSNotification notificationWithName:@"Rang" object:sender userInfo:@{@"times" : @2}]);
    CHECK(made.object == sender);
}

TEST(ranges_and_geometry_are_written_as_on_a_mac) {
    CHECK_OBJECT([NSValue valueWithRange:NSMakeRange(2, 4)].description, @"NSRange: {2, 4}");
    CHECK_OBJECT([NSValue valueWithRect:NSMakeRect(1, 2, 3, 4.5)].description, @"NSRect: {{1, 2}, {3, 4.5}}");
    CHECK_OBJECT(NSStringFromSize(NSMakeSize(1, 2)), @"{1, 2}");
    for (NSString *text in @[ @"{2, 4}", @"{location=2, length=4}" ])
        CHECK(NSEqualRanges(NSRangeFromString(text), NSMakeRange(2, 4)));
    for (NSString *text in @[ @"{1, 2}", @"{x = 1; y = 2}" ])
        CHECK(NSEqualPoints(NSPointFromString(text), NSMakePoint(1, 2)));
    CHECK(NSEqualRanges(NSRangeFromString(@"none"), NSMakeRange(0, 0)));
}

TEST(a_value_equals_the_number_in_it) {
    NSValue *value = [NSValue value:&(int){42} withObjCType:@encode(int)];
    CHECK([value isEqual:@42] && ![value isEqual:@43] && ![value isEqual:@42.5] && ![value isEqual:@"42"]);
}

@interface StandIn : NSProxy
@end

@implementation StandIn
- (NSString *)description {
    return @"stand-in";
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    FAIL("it was sent %s", sel_getName(selector));
}
@end

TEST(a_proxy_with_a_description_is_asked_for_that_alone) {
    id proxy = [StandIn alloc];
    CHECK_OBJECT(([NSString stringWithFormat:@"%@ %@", proxy, @[ proxy ]]), @"stand-in (\n    \"stand-in\"\n)");
}

// Its signature promises one byte, though the method that it forwards to returns a pointer.
@interface Relay : NSObject
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    (void)selector;
    return [NSMethodSignature signatureWithObjCTypes:"c@:"];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    BOOL overrules = invocation.selector == @selector(count);
    invocation.selector = @selector(class);
    [invocation invoke];
    if (overrules) [invocation setReturnValue:&(char){7}];
}
@end

TEST(a_forwarded_result_keeps_its_whole_register) {
    id relay = [Relay new];
    CHECK(((Class(*)(id, SEL))(void *)objc_msgSend)(relay, @selector(length)) == Relay.class);
    CHECK_EQ([(NSArray *)relay count], 7);
}

@interface Shouter : NSObject <NSKeyedArchiverDelegate, NSKeyedUnarchiverDelegate>
@end

@implementation Shouter
- (id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object {
    (void)archiver;
    return [object uppercaseString];
}
@end

TEST(an_archivers_delegate_adopts_a_protocol) {
    NSMutableData *data = [NSMutableData new];
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initForWritingWithMutableData:data];
    __attribute__((objc_precise_lifetime)) Shouter *delegate = [Shouter new];
    archiver.delegate = delegate;
    [archiver encodeObject:@"quiet" forKey:NSKeyedArchiveRootObjectKey];
    [archiver finishEncoding];
    CHECK_OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:data], @"QUIET");
}

@interface Caller : NSObject
@end

@implementation Caller
- (NSString *)innermostFrame {
    return NSThread.callStackSymbols.firstObject;
}
@end

TEST(a_call_stack_names_methods) {
    CHECK_CONTAINS([[Caller new] innermostFrame].UTF8String, " -[Caller innermostFrame] + ");
}
