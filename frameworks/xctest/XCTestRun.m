// A run counts what happens to its test, and tells the observers.
#import "internal.h"

#include <stdatomic.h>

#define TELL(selector_, message)                                                                                       \
    [XCTestObservationCenter tell:@selector(selector_) with:^(id<XCTRunnerObservation> observer) { message; }]

__attribute__((noinline)) void _XCTFailureBreakpoint(NSString *description) {
    __asm__ volatile("" : : "r"((__bridge void *)description)); // so that calls are not optimized away
}

// For an observer that knows only the older method. `tell` gets the text, the file and the line.
static void tell_failure(XCTIssue *issue, SEL older, SEL newer, void (^tell)(id, NSString *, NSString *, NSUInteger)) {
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    [XCTestObservationCenter
        tell:older
        with:^(id observer) {
            if ([observer respondsToSelector:newer]) return;
            tell(observer, issue.compactDescription, location.path, (NSUInteger)location.lineNumber);
        }];
}

@implementation XCTestRun {
    NSTimeInterval _started;
    atomic_ulong _failures, _exceptions;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
    return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
    if ((self = [super init])) _test = test;
    return self;
}

- (void)start {
    if (_startDate) XCTRefuse(@"a test run was started twice.");
    _startDate = [NSDate new];
    _started = XCTNow();
}

- (void)stop {
    if (!_startDate || _stopDate) XCTRefuse(@"a test run that is not running was stopped.");
    _totalDuration = XCTNow() - _started;
    _stopDate = [NSDate new];
}

- (NSTimeInterval)testDuration {
    return self.totalDuration;
}

- (NSUInteger)testCaseCount {
    return _test.testCaseCount;
}

- (NSUInteger)executionCount {
    return _stopDate ? self.testCaseCount : 0;
}

- (NSUInteger)skipCount {
    return _hasBeenSkipped ? 1 : 0;
}

- (NSUInteger)failureCount {
    return _failures;
}

- (NSUInteger)unexpectedExceptionCount {
    return _exceptions;
}

- (NSUInteger)totalFailureCount {
    return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
    return _stopDate && self.totalFailureCount == 0;
}

- (void)xct_skip:(XCTIssue *)why {
    _hasBeenSkipped = YES;
}

- (void)recordIssue:(XCTIssue *)issue {
    atomic_fetch_add(issue.xct_isExpected ? &_failures : &_exceptions, 1);
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
    [self recordIssue:[XCTIssue xct_issueWithText:description path:filePath line:lineNumber expected:expected]];
}

@end

@implementation XCTestCaseRun

- (void)start {
    [super start];
    TELL(testCaseWillStart:, [observer testCaseWillStart:(id)self.test]);
}

- (void)stop {
    [super stop];
    TELL(testCaseDidFinish:, [observer testCaseDidFinish:(id)self.test]);
}

- (void)xct_skip:(XCTIssue *)why {
    [super xct_skip:why];
    TELL(xct_testCase:wasSkipped:, [observer xct_testCase:(id)self.test wasSkipped:why]);
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    TELL(testCase:didRecordIssue:, [observer testCase:(id)self.test didRecordIssue:issue]);
    tell_failure(issue, @selector(testCase:didFailWithDescription:inFile:atLine:), @selector(testCase:didRecordIssue:),
                 ^(id observer, NSString *text, NSString *path, NSUInteger line) {
                     [observer testCase:(id)self.test didFailWithDescription:text inFile:path atLine:line];
                 });
    _XCTFailureBreakpoint(issue.compactDescription);
}

@end

@implementation XCTestSuiteRun {
    NSMutableArray<XCTestRun *> *_runs;
}

- (instancetype)initWithTest:(XCTest *)test {
    if ((self = [super initWithTest:test])) _runs = [NSMutableArray array];
    return self;
}

- (NSArray *)testRuns {
    return [_runs copy];
}

- (void)addTestRun:(XCTestRun *)testRun {
    [_runs addObject:testRun];
}

- (void)start {
    [super start];
    TELL(testSuiteWillStart:, [observer testSuiteWillStart:(id)self.test]);
}

- (void)stop {
    [super stop];
    TELL(testSuiteDidFinish:, [observer testSuiteDidFinish:(id)self.test]);
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    TELL(testSuite:didRecordIssue:, [observer testSuite:(id)self.test didRecordIssue:issue]);
    tell_failure(issue, @selector(testSuite:didFailWithDescription:inFile:atLine:),
                 @selector(testSuite:didRecordIssue:), ^(id observer, NSString *text, NSString *path, NSUInteger line) {
                     [observer testSuite:(id)self.test didFailWithDescription:text inFile:path atLine:line];
                 });
    _XCTFailureBreakpoint(issue.compactDescription);
}

#define SUM_OVER_RUNS(type, property, own)                                                                             \
    -(type)property {                                                                                                  \
        type sum = own;                                                                                                \
        for (XCTestRun * run in _runs) sum += run.property;                                                            \
        return sum;                                                                                                    \
    }

SUM_OVER_RUNS(NSTimeInterval, testDuration, 0)
SUM_OVER_RUNS(NSUInteger, executionCount, 0)
SUM_OVER_RUNS(NSUInteger, skipCount, 0)
SUM_OVER_RUNS(NSUInteger, failureCount, super.failureCount)
SUM_OVER_RUNS(NSUInteger, unexpectedExceptionCount, super.unexpectedExceptionCount)

@end
