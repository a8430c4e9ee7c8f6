#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@class XCTestRun;

/// What a test case and a suite of them have in common.
XCT_CLASS @interface XCTest : NSObject

@property(readonly, copy) NSString *name;
@property(readonly) NSUInteger testCaseCount;
@property(readonly, nullable) Class testRunClass;
/// Nil until the test has been started.
@property(readonly, nullable) XCTestRun *testRun;

/// Makes a run of `testRunClass` and passes it to -performTest:.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

/// Before a test case, in this order. An error or an exception fails the test, whose body is then left out.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;

/// After it, in this order, whatever happened before.
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;

@end

NS_ASSUME_NONNULL_END
