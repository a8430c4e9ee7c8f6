// test: foundation arc once -fobjc-arc-exceptions -Wno-unused-parameter -Wno-arc-performSelector-leaks
// Invocations, signatures, values, and the steps of forwarding. signatures.sh tries them with every kind of type.
#include "objects.h"

#include <objc/message.h>
#include <objc/runtime.h>

static NSInvocation *invocation_of(const char *types) {
    return [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
}

@protocol Greeting
@optional
- (id)greet:(id)name;
- (NSRect)bounds;
- (long)tally;
- (int)second:(int[4])numbers;
@end

@interface Greeter : NSObject <Greeting>
@property int greetings;
@end

@implementation Greeter
- (id)greet:(id)name {
    self.greetings++;
    return name;
}
- (NSRect)bounds {
    return NSMakeRect(1, 2, 3, 4);
}
- (int)second:(int[4])numbers {
    return numbers[1];
}
@end

@interface Grump : Greeter
@end

@implementation Grump
- (id)greet:(id)name {
    [NSException raise:@"Grumble" format:@"not now"];
    return nil;
}
@end

// Notes each step that a message takes.
@interface Witness : NSProxy
@property id target;
@property const char *types;
@property NSMutableString *steps;
@end

@implementation Witness
- (id)forwardingTargetForSelector:(SEL)selector {
    [self.steps appendString:@"target "];
    return self.target;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    [self.steps appendString:@"signature "];
    return self.types ? [NSMethodSignature signatureWithObjCTypes:self.types] : nil;
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    [self.steps appendString:@"invocation "];
}
- (void)doesNotRecognizeSelector:(SEL)selector {
    [self.steps appendString:@"unrecognized "];
    [NSException raise:NSInvalidArgumentException format:@"unrecognized"];
}
@end

static id witness(id target, const char *types) {
    Witness *proxy = [Witness alloc];
    proxy.target = target;
    proxy.types = types;
    proxy.steps = [NSMutableString string];
    return proxy;
}

static void check_steps(id target, const char *types, NSString *expected) {
    SEL greet = @selector(greet:);
    NSInvocation *invocation = invocation_of("@@:@");
    invocation.selector = greet;
    NSArray *senders = @[
        ^(id to) { [to greet:nil]; },
        ^(id to) { [to performSelector:greet withObject:nil]; },
        ^(id to) { [to performSelector:greet withObject:nil withObject:nil]; },
        ^(id to) { [invocation invokeWithTarget:to]; },
        ^(id to) { [[NSTimer timerWithTimeInterval:1 target:to selector:greet userInfo:nil repeats:NO] fire]; },
        ^(id to) { [@[ to ] makeObjectsPerformSelector:greet withObject:nil]; },
        ^(id to) {
            NSNotificationCenter *center = [NSNotificationCenter new];
            [center addObserver:to selector:greet name:@"Hello" object:nil];
            [center postNotificationName:@"Hello" object:nil];
        },
    ];
    for (void (^send)(id) in senders) {
        Witness *proxy = witness(target, types);
        @try {
            send(proxy);
        } @catch (NSException *exception) {
            CHECK(!target && !types);
        }
        CHECK_OBJECT(proxy.steps, expected);
    }
}

TEST(every_sender_takes_the_same_steps) {
    check_steps([Greeter new], "@@:@", @"target ");
    check_steps(nil, "@@:@", @"target signature invocation ");
    check_steps(nil, NULL, @"target signature unrecognized ");
}

TEST(a_proxy_asks_its_forwarding_target_what_it_is) {
    id proxy = witness([Grump new], NULL);
    CHECK([proxy isKindOfClass:[Greeter class]] && [proxy isMemberOfClass:[Grump class]]);
    CHECK([proxy conformsToProtocol:@protocol(Greeting)] && [proxy respondsToSelector:@selector(bounds)]);
    CHECK(![proxy respondsToSelector:@selector(tally)]);
}

TEST(a_proxy_class_answers_for_itself) {
    Class cls = [Witness class];
    CHECK([cls isSubclassOfClass:[NSProxy class]] && ![cls isSubclassOfClass:[NSObject class]]);
    CHECK([cls conformsToProtocol:@protocol(NSObject)] && ![cls conformsToProtocol:@protocol(Greeting)]);
    CHECK([cls instancesRespondToSelector:@selector(steps)] && ![cls isProxy]);
    CHECK_STR([cls instanceMethodSignatureForSelector:@selector(types)].methodReturnType, "r*");
}

TEST(a_result_that_nobody_sets_is_zero) {
    CHECK_EQ([witness(nil, "q@:") tally], 0);
    CHECK(NSEqualRects([(id<Greeting>)witness(nil, "{CGRect={CGPoint=dd}{CGSize=dd}}@:") bounds], NSZeroRect));
    CHECK_EQ([witness(nil, "v@:") performSelector:@selector(tally)], nil);
}

TEST(a_looked_up_function_forwards_a_struct) {
    id proxy = witness([Greeter new], "{CGRect={CGPoint=dd}{CGSize=dd}}@:");
    NSRect (*bounds)(id, SEL) = (void *)objc_msg_lookup(proxy, @selector(bounds));
    CHECK(bounds(proxy, @selector(bounds)).size.height == 4);
}

static void count_forward(id cls, SEL selector, NSInvocation *invocation) {
    id name = NSStringFromSelector(invocation.selector);
    [invocation setReturnValue:&name];
}

TEST(forwarding_does_not_depend_on_the_data_classes) {
    Class meta = object_getClass([NSMutableData class]);
    class_addMethod(meta, @selector(forwardInvocation:), (IMP)(void *)count_forward, "v@:@");
    for (NSString *name in @[ @"dataWithCapacity:", @"dataWithLength:" ])
        class_replaceMethod(meta, NSSelectorFromString(name), (IMP)(void *)_objc_msgForward, "@@:Q");
    CHECK_OBJECT([NSMutableData dataWithLength:1], @"dataWithLength:");
}

TEST(a_method_that_is_only_declared_has_a_signature_and_is_unrecognized) {
    CHECK_STR([[Grump new] methodSignatureForSelector:@selector(tally)].methodReturnType, "q");
    CHECK_STR([Grump instanceMethodSignatureForSelector:@selector(tally)].methodReturnType, "q");
    CHECK_EQ([Grump methodSignatureForSelector:@selector(tally)], nil);
    @try {
        [[Grump new] tally];
        FAIL("no exception");
    } @catch (NSException *exception) {
        CHECK_CONTAINS(exception.reason.UTF8String, "-[Grump tally]: unrecognized selector sent to instance");
    }
}

TEST(signatures) {
    NSMethodSignature *block = [NSMethodSignature signatureWithObjCTypes:"Vv24@?0@\"NSString\"8@?<v@?i>16"];
    CHECK(block.numberOfArguments == 3 && block.isOneway && block.methodReturnLength == 0 && block.frameLength == 24);
    CHECK_STR([block getArgumentTypeAtIndex:1], "@\"NSString\"");
    CHECK_STR([block getArgumentTypeAtIndex:2], "@?<v@?i>");
    CHECK_RAISES(NSInvalidArgumentException, [block getArgumentTypeAtIndex:3]);
    CHECK_OBJECT(invocation_of("i16@0:8").methodSignature, invocation_of("i@:").methodSignature);
    CHECK(![invocation_of("v@:{A=ii}").methodSignature isEqual:invocation_of("v@:{A=ff}").methodSignature]);
    CHECK_CONTAINS([(id)invocation_of("{A=ii}@:").methodSignature debugDescription].UTF8String, "struct return? NO");
}

TEST(bad_types_raise) {
    for (NSString *types in @[ @"v@:{A=i", @"v@:~", @"v@:{A=[2000000c]}", @"16@0:8" ])
        CHECK_RAISES(NSInvalidArgumentException, [NSMethodSignature signatureWithObjCTypes:types.UTF8String]);
    CHECK_RAISES(NSInvalidArgumentException, NSGetSizeAndAlignment("{A=i", NULL, NULL));
    CHECK_RAISES(NSInvalidArgumentException, invocation_of(""));
    CHECK_RAISES(NSInvalidArgumentException, [invocation_of("v@:") invokeWithTarget:@"no selector"]);
    CHECK_RAISES(NSInvalidArgumentException, [invocation_of("v@:") setArgument:&(int){0} atIndex:2]);
    CHECK_RAISES(NSInvalidArgumentException, [invocation_of("v@:i") getArgument:NULL atIndex:2]);
}

TEST(an_array_argument_is_a_pointer) {
    int numbers[4] = {1, 2, 3, 4}, *pointer = numbers, result;
    NSMethodSignature *signature = [Greeter instanceMethodSignatureForSelector:@selector(second:)];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = @selector(second:);
    [invocation setArgument:&pointer atIndex:2];
    [invocation invokeWithTarget:[Greeter new]];
    [invocation getReturnValue:&result];
    CHECK_EQ(result, 2);
    [invocation invokeWithTarget:nil];
    [invocation getReturnValue:&result];
    CHECK_EQ(result, 0);
}

TEST(an_invocation_chooses_what_it_calls) {
    Grump *grump = [Grump new];
    NSInvocation *invocation = invocation_of("@@:@");
    invocation.selector = @selector(greet:);
    CHECK_RAISES(@"Grumble", [invocation invokeWithTarget:grump]);
    CHECK_EQ(invocation.target, grump);
    [invocation invokeUsingIMP:[Greeter instanceMethodForSelector:@selector(greet:)]];
    invocation.sendsToSuper = YES;
    [invocation invoke];
    CHECK_EQ(grump.greetings, 2);
}

static void check_ownership(bool retains) {
    __weak id weak_target, weak_argument, weak_result;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) NSInvocation *invocation = invocation_of("@@:@");
        @autoreleasepool {
            id target = [NSObject new], argument = [NSObject new], result = [NSObject new];
            weak_target = invocation.target = target;
            if (retains) [invocation retainArguments];
            [invocation setArgument:&argument atIndex:2];
            [invocation setReturnValue:&result];
            weak_argument = argument, weak_result = result;
        }
        CHECK_EQ(!!weak_target + !!weak_argument + !!weak_result, retains ? 3 : 0);
    }
    CHECK(!weak_target && !weak_argument && !weak_result);
}

TEST(objects_are_retained_only_on_request) {
    check_ownership(false);
    check_ownership(true);
}

TEST(retained_arguments_are_copied_off_the_stack) {
    NSInvocation *invocation = invocation_of("v@:*@?");
    char buffer[] = "before", *text = buffer;
    typedef char * (^Reader)(void);
    __unsafe_unretained Reader block = ^{ return text; }, kept;
    [invocation setArgument:&text atIndex:2];
    [invocation setArgument:&block atIndex:3];
    [invocation retainArguments];
    buffer[0] = 'X';
    [invocation getArgument:&text atIndex:2];
    [invocation getArgument:&kept atIndex:3];
    CHECK_STR(text, "before");
    CHECK(kept != block && kept() == buffer);
}

TEST(an_invocation_survives_an_archive) {
    NSInvocation *invocation = invocation_of("@@:Q");
    invocation.target = @"abcdef";
    invocation.selector = @selector(substringFromIndex:);
    [invocation setArgument:&(NSUInteger){4} atIndex:2];
    NSInvocation *copy = [NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:invocation]];
    __unsafe_unretained id result;
    [copy invoke];
    [copy getReturnValue:&result];
    CHECK_OBJECT(result, @"ef");
}

@protocol Remote
- (bycopy id)greet:(bycopy id)name;
- (NSRect)grow:(NSRect)rect count:(inout int *)count area:(out double *)area;
@end

@implementation Greeter (Remote)
- (NSRect)grow:(NSRect)rect count:(inout int *)count area:(out double *)area {
    ++*count;
    *area = rect.size.width * rect.size.height;
    return NSInsetRect(rect, -1, -1);
}
@end

TEST(an_invocation_crosses_a_connection) {
    NSPort *near = [NSMessagePort port], *far = [NSMessagePort port];
    NSConnection *client = [NSConnection connectionWithReceivePort:near sendPort:far];
    NSConnection *server = [NSConnection connectionWithReceivePort:far sendPort:near];
    server.rootObject = [Greeter new];
    [server runInNewThread];
    id<Remote> remote = (id)client.rootProxy;
    CHECK_OBJECT([remote greet:@"Ada"], @"Ada");
    int count = 1;
    double area = 0;
    CHECK([remote grow:NSMakeRect(1, 2, 3, 4) count:&count area:&area].size.height == 6);
    CHECK(count == 2 && area == 12);
}

TEST(an_operation_that_cannot_send_its_message_is_nil) {
    CHECK_EQ([[NSInvocationOperation alloc] initWithTarget:@"text" selector:@selector(tally) object:nil], nil);
    CHECK_EQ([[NSInvocationOperation alloc] initWithTarget:@"text" selector:@selector(compare:options:) object:nil],
             nil);
}

TEST(a_value_keeps_its_type) {
    NSValue *pair = [NSValue valueWithBytes:(double[]){1, 2} objCType:"{Pair=dd}"];
    CHECK_STR(pair.objCType, "{Pair=dd}");
    CHECK(pair.pointValue.y == 2 && ![pair isEqual:[NSValue valueWithPoint:NSMakePoint(1, 2)]]);
    CHECK([NSValue valueWithBytes:(long[]){3, 4} objCType:"{?=qq}"].rangeValue.length == 4);
    CHECK_RAISES(NSInvalidArgumentException, [pair getValue:&(double){0} size:sizeof(double)]);
}

TEST(a_value_equals_a_number_of_its_type) {
    CHECK_OBJECT([NSValue valueWithBytes:&(int){42} objCType:"i"], @42);
    CHECK_OBJECT([NSValue valueWithBytes:&(BOOL){YES} objCType:@encode(BOOL)], @YES);
    CHECK(![[NSValue valueWithBytes:&(int){43} objCType:"i"] isEqual:@42]);
}

TEST(a_rectangle_has_two_spellings) {
    NSRect rect = NSMakeRect(1, 2, 3, 4), copy;
    NSValue *value = [NSValue valueWithBytes:&rect objCType:"{_NSRect={_NSPoint=dd}{_NSSize=dd}}"];
    CHECK_OBJECT(value, [NSValue valueWithRect:rect]);
    [value getValue:&copy];
    CHECK(NSEqualRects(copy, rect));
}

TEST(a_nonretained_object_is_only_an_address) {
    NSMutableArray *first = [NSMutableArray new], *second = [NSMutableArray new];
    NSValue *value = [NSValue valueWithNonretainedObject:first];
    CHECK(value.pointerValue == (__bridge void *)first && value.nonretainedObjectValue == first);
    CHECK(![value isEqual:[NSValue valueWithNonretainedObject:second]]);
    NSUInteger hash = value.hash;
    [first addObject:@1];
    CHECK_EQ(value.hash, hash);
}

TEST(values_survive_both_kinds_of_archive) {
    NSArray *values = @[
        [NSValue valueWithPoint:NSMakePoint(1.0 / 3, -2e300)], [NSValue valueWithSize:NSMakeSize(3, 4)],
        [NSValue valueWithRect:NSMakeRect(1, 2, 0.1, 4)], [NSValue valueWithRange:NSMakeRange(NSNotFound, 6)],
        [NSValue valueWithEdgeInsets:NSEdgeInsetsMake(1, 2, 3, 4)],
        [NSValue valueWithBytes:(double[]){1, 2} objCType:"{Pair=dd}"],
        [NSValue valueWithBytes:(long[]){1, 2, 3, 4, 5, 6} objCType:"{Odd=tjd(Either=id)b3b9}"],
        [NSValue valueWithBytes:(double[20]){1, [19] = 2} objCType:"{Long=[20d]}"]
    ];
    CHECK_OBJECT([NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:values]], values);
    CHECK_OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:values]],
                 values);
}
