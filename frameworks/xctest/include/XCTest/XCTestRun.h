// The results of running a test or a suite.
#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

XCT_CLASS @interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
@property(readonly, strong) XCTest *test;

- (void)start;
- (void)stop;
@property(readonly, copy, nullable) NSDate *startDate;
@property(readonly, copy, nullable) NSDate *stopDate;
/// From start to stop.
@property(readonly) NSTimeInterval totalDuration;
/// The part of that which was spent in test cases.
@property(readonly) NSTimeInterval testDuration;

@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
/// Whether it has stopped, with no failure.
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

XCT_CLASS @interface XCTestCaseRun : XCTestRun
@end

/// Its counts include those of the runs within it.
XCT_CLASS @interface XCTestSuiteRun : XCTestRun
@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)testRun;
@end

NS_ASSUME_NONNULL_END
