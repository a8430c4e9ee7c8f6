#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

/// Tests and suites that run one after another.
XCT_CLASS @interface XCTestSuite : XCTest

/// The default suite of each subclass of XCTestCase that has tests, by name.
@property(class, readonly) XCTestSuite *defaultTestSuite;

/// `name` is "Class" or "Class/method".
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
/// A test for each of the class's +testInvocations, between its +setUp and its +tearDown.
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
+ (instancetype)testSuiteWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;

- (void)addTest:(XCTest *)test;
@property(readonly, copy) NSArray<__kindof XCTest *> *tests;

@end

NS_ASSUME_NONNULL_END
