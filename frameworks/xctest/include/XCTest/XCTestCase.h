#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTWaiter.h>

NS_ASSUME_NONNULL_BEGIN

@class XCTestSuite;

/// Subclass this. Each method whose name starts with "test", and that takes and returns nothing, is a test, and runs on
/// an instance of its own.
XCT_CLASS @interface XCTestCase : XCTest

+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithSelector:(SEL)selector;
@property(strong, nullable) NSInvocation *invocation;

/// The class's tests, inherited ones too, by name. Override either to choose others.
@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property(class, readonly) XCTestSuite *defaultTestSuite;

/// Once for the class, around all its tests.
+ (void)setUp;
+ (void)tearDown;

/// Sets up, calls the test's method, and tears down.
- (void)invokeTest;

/// The blocks run before -tearDown, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;

/// If NO, the first failure ends the test. One in a callback during a wait does so when the callback has returned, and
/// one on another thread does not.
@property BOOL continueAfterFailure;

/// How many seconds the test may take. Setting it overrides --timeout, unless that is 0.
@property(nonatomic) NSTimeInterval executionTimeAllowance;

/// Every failure passes through both of these, so override either to change or drop failures.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@end

typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);

/// A wait that does not complete fails the test, and so does an expectation from here that is never waited for.
@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>

- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)notificationName
                                           object:(nullable id)object
                                          handler:(nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)notificationName
                                           object:(nullable id)object
                               notificationCenter:(NSNotificationCenter *)notificationCenter
                                          handler:(nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(nullable id)expectedValue;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(nullable XCKeyValueObservingExpectationHandler)handler;
- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(nullable id)object
                                       handler:(nullable XCPredicateExpectationHandler)handler;

/// Waits for all that the methods above have made, and that have not been waited for.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations enforceOrder:(BOOL)enforceOrder;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder;

@end

typedef NSString *XCTPerformanceMetric;
XCT_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

typedef NS_OPTIONS(NSUInteger, XCTMeasurementInvocationOptions) {
    XCTMeasurementInvocationNone = 0,
    XCTMeasurementInvocationManuallyStart = 1 << 0,
    XCTMeasurementInvocationManuallyStop = 1 << 1,
};

XCT_CLASS @interface XCTMeasureOptions : NSObject
@property(class, readonly, copy) XCTMeasureOptions *defaultOptions;
@property XCTMeasurementInvocationOptions invocationOptions;
/// At first, 5. The block runs once more than this, and the first time is not counted.
@property NSUInteger iterationCount;
@end

/// These time a block on the wall clock and print the figures. There are no baselines, so slowness fails no test.
@interface XCTestCase (Performance)

@property(class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
@property(class, readonly, copy) XCTMeasureOptions *defaultMeasureOptions;

/// The first two run the block ten times.
- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(void(NS_NOESCAPE ^)(void))block;
- (void)measureWithOptions:(XCTMeasureOptions *)options block:(void(NS_NOESCAPE ^)(void))block;

/// Within the block, at most once each.
- (void)startMeasuring;
- (void)stopMeasuring;

@end

@protocol XCTActivity <NSObject>
@property(readonly, copy) NSString *name;
@end

XCT_CLASS @interface XCTContext : NSObject
/// Prints the name as a step of the current test, and runs the block.
+ (void)runActivityNamed:(NSString *)name block:(void(NS_NOESCAPE ^)(id<XCTActivity> activity))block;
@end

NS_ASSUME_NONNULL_END
