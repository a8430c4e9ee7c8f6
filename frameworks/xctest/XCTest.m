#import "internal.h"

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

@implementation XCTest

- (NSString *)name {
    return NSStringFromClass([self class]);
}

- (NSString *)description {
    return self.name;
}

- (NSUInteger)testCaseCount {
    return 0;
}

- (Class)testRunClass {
    return [XCTestRun class];
}

- (void)runTest {
    [self performTest:[self.testRunClass testRunWithTest:self]];
}

- (void)performTest:(XCTestRun *)run {
    self.testRun = run;
    [run start];
    [run stop];
}

// The rest are for subclasses to override.

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
}

- (BOOL)setUpWithError:(NSError **)error {
    return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
    return YES;
}

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
}

@end
