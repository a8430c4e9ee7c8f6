// Tests that print the steps of their lives, each on a line that starts with "> ".
#import <XCTest/XCTest.h>

static void say(NSString *text) { printf("> %s\n", text.UTF8String); }

@interface XCTestObservationCenter (Private)
- (void)_suspendObservationForBlock:(void (^)(void))block;
@end

@interface Order : XCTestCase
@end

@implementation Order
+ (void)setUp {
    say(@"+setUp");
}
+ (void)tearDown {
    say(@"+tearDown");
}
- (BOOL)setUpWithError:(NSError **)error {
    (void)error;
    say(@"setUpWithError");
    return YES;
}
- (void)setUp {
    say(@"setUp");
}
- (void)tearDown {
    say(@"tearDown");
}
- (void)testStopping {
    for (NSString *name in @[ @"first block", @"second block" ]) [self addTeardownBlock:^{ say(name); }];
    self.continueAfterFailure = NO;
    XCTAssertNoThrow(XCTFail(@"stop")); // line: stop
    say(@"unreached");
}
- (void)testTakes:(int)argument {
    XCTFail(@"%d", argument);
}
- (int)testGives {
    XCTFail();
    return 0;
}
@end

@interface Failures : XCTestCase
@end

@implementation Failures
- (void)testException {
    [NSException raise:@"Oops" format:@"a <b> & \"c\" \x01"]; // line: exception
}
- (void)testSkip {
    XCTestSuite *inner = [XCTestSuite testSuiteForTestCaseClass:NSClassFromString(@"Generated")];
    [XCTestObservationCenter.sharedTestObservationCenter _suspendObservationForBlock:^{ [inner runTest]; }];
    XCTAssertEqual(inner.testRun.failureCount, 1);
    XCTSkipUnless(1 > 2, @"later"); // line: skip
    say(@"unreached");
}
- (void)testStopInCallback {
    self.continueAfterFailure = NO;
    [self expectationWithDescription:@"never"];
    dispatch_async(dispatch_get_main_queue(), ^{ XCTFail(@"in a callback"); });
    [self waitForExpectationsWithTimeout:60 handler:nil];
    say(@"unreached");
}
- (void)testUnwaited {
    [self expectationWithDescription:@"forgotten"]; // line: unwaited
    say(@"made");
}
@end

// Its tests come from a list, and its older recording method changes what the assertions say.
@interface Generated : XCTestCase
@end

@implementation Generated
+ (NSArray *)testInvocations {
    NSInvocation *invocation =
        [NSInvocation invocationWithMethodSignature:[self instanceMethodSignatureForSelector:@selector(check:)]];
    invocation.selector = @selector(check:);
    [invocation setArgument:&(int){7} atIndex:2];
    return @[ invocation ];
}
- (void)check:(int)number {
    XCTFail(@"%d", number);
}
- (void)recordFailureWithDescription:(NSString *)text
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
    (void)file;
    [super recordFailureWithDescription:text.uppercaseString inFile:@"elsewhere" atLine:line * 0 expected:expected];
}
@end

@interface Skipped : XCTestCase
@end

@implementation Skipped
+ (void)setUp {
    XCTSkip();
}
- (void)testOne {
    say(@"unreached");
}
@end

@interface Observer : NSObject <XCTestObservation>
@end

@implementation Observer
+ (void)load {
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:[self new]];
}
- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)text
                    inFile:(NSString *)file
                    atLine:(NSUInteger)line {
    if (!line) say([NSString stringWithFormat:@"%@ %@ %@", test.name, text, file]);
}
- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    XCTestRun *run = suite.testRun;
    if ([suite.name isEqual:@"All tests"])
        say([NSString stringWithFormat:@"%lu run, %lu skipped, %lu failures, %lu exceptions", run.executionCount,
                                       run.skipCount, run.failureCount, run.unexpectedExceptionCount]);
}
@end
