#import "reporter.h"

#import "explain.h"
#import "plan.h"

static XCTSourceCodeLocation *location_of(XCTIssue *issue) {
    XCTSourceCodeContext *context = issue.sourceCodeContext;
    if (context.location && ![context.location.path isEqual:UNKNOWN_FILE]) return context.location;
    return [[XCTBacktrace alloc] initWithFrames:context.callStack].location;
}

@interface XCTReporter ()
@property XCTestCase *test; // the outermost one that is running
@end

// A test may run tests of its own, to see how they fail. Those are no part of the report.
@implementation XCTReporter {
    XCTReport *_report;
    XCTOptions *_options;

    NSMutableArray<XCTResult *> *_interrupted; // suites that an earlier process left open, outermost first
}

- (instancetype)initWithReport:(XCTReport *)report options:(XCTOptions *)options {
    if (!(self = [super init])) return nil;
    _report = report;
    _options = options;
    _interrupted = [report.open mutableCopy];
    return self;
}

- (void)restartClock {
    struct journal_header *header = _report.journal.header;
    header->step_started = XCTNow();
    header->step_allowance = _options.timeout;
}

- (void)add:(XCTIssue *)issue {
    [_report add:issue.xct_isExpected ? XCTEventFailed : XCTEventThrew
            text:issue.compactDescription
              at:location_of(issue)];
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    if (self.test) return;
    [self restartClock];
    if ([_interrupted.firstObject.name isEqual:suite.name]) return [_interrupted removeObjectAtIndex:0];
    [_report add:XCTEventSuiteStarted text:suite.name];
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
    if (!self.test) [self add:issue];
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    if (self.test) return;
    [self restartClock];
    [_report add:XCTEventFinished text:nil];
}

- (void)testCaseWillStart:(XCTestCase *)test {
    if (self.test) return;
    self.test = test;
    [self restartClock];
    [_report add:[XCTEvent event:XCTEventCaseStarted text:test.name detail:XCTIdentifierOf(test) line:0]];
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
    if (test == self.test || !self.test) [self add:issue]; // another thread's may come just after the end
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure {
    if (test != self.test) return;
    XCTPrint(@"%@: Expected failure in %@: %@ (%@)", location_of(failure.issue) ?: UNKNOWN_FILE ":0", test.name,
             failure.issue.compactDescription, failure.failureReason ?: @"no reason given");
}

- (void)xct_testCase:(XCTestCase *)test wasSkipped:(XCTIssue *)why {
    if (test == self.test) [_report add:XCTEventSkipped text:why.compactDescription at:location_of(why)];
}

- (void)xct_testCase:(XCTestCase *)test didSetTimeAllowance:(NSTimeInterval)seconds {
    if (test == self.test && _options.timeout > 0) _report.journal.header->step_allowance = seconds;
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    if (test != self.test) return;
    [self restartClock];
    [_report add:XCTEventFinished text:nil];
    self.test = nil;
}

- (void)xct_print:(NSString *)line {
    XCTPrint(@"%@", line);
}

@end
