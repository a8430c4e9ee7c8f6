// A test's own expectations. The test is the delegate of its waiters, and fails for what they tell it.
#import "internal.h"

#include <math.h>

static NSString *quoted_list(NSArray *expectations, NSString *quote) {
    NSString *separator = [NSString stringWithFormat:@"%@, %@", quote, quote];
    return [NSString stringWithFormat:@"%@%@%@", quote, [expectations componentsJoinedByString:separator], quote];
}

static void fail(XCTestCase *test, NSString *text) {
    [test recordIssue:[XCTIssue xct_issueWithText:text path:nil line:0 expected:YES]];
}

static id adopt(XCTestCase *test, XCTestExpectation *expectation) {
    expectation.xct_origin = [XCTSourceCodeContext new];
    @synchronized(test.xct_expectations) {
        [test.xct_expectations addObject:expectation];
    }
    return expectation;
}

// Empties the test's list.
static NSArray<XCTestExpectation *> *take_unawaited(XCTestCase *test) {
    NSMutableArray *unawaited = [NSMutableArray array];
    @synchronized(test.xct_expectations) {
        for (XCTestExpectation *expectation in test.xct_expectations)
            if (!expectation.xct_wasAwaited) [unawaited addObject:expectation];
        [test.xct_expectations removeAllObjects];
    }
    return unawaited;
}

@implementation XCTestCase (Expectations)

- (void)xct_finishExpectationsAndComplain:(BOOL)complain {
    NSArray<XCTestExpectation *> *unawaited = take_unawaited(self);
    for (XCTestExpectation *expectation in unawaited) [expectation xct_stopObserving];
    if (!complain || unawaited.count == 0) return;
    NSString *text = [NSString stringWithFormat:@"Failed due to unwaited expectation%s %@.",
                                                unawaited.count == 1 ? "" : "s", quoted_list(unawaited, @"'")];
    XCTMutableIssue *issue = [[XCTMutableIssue alloc] initWithType:XCTIssueTypeAssertionFailure
                                                compactDescription:text];
    issue.sourceCodeContext = unawaited[0].xct_origin;
    [self recordIssue:issue];
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
    XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
    expectation.assertForOverFulfill = YES;
    return adopt(self, expectation);
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    return [self expectationForNotification:name object:object notificationCenter:center handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
    XCTNSNotificationExpectation *expectation = [[XCTNSNotificationExpectation alloc] initWithName:name
                                                                                            object:object
                                                                                notificationCenter:center];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)value {
    return adopt(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object expectedValue:value]);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)handler {
    XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler {
    XCTNSPredicateExpectation *expectation = [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate
                                                                                           object:object];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(XCWaitCompletionHandler)handler {
    XCTWaiterResult result = [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:take_unawaited(self)
                                                                                    timeout:seconds];
    if (!handler) return;
    NSInteger code =
        result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting : XCTestErrorCodeFailureWhileWaiting;
    handler(result == XCTWaiterResultCompleted ? nil
                                               : [NSError errorWithDomain:XCTestErrorDomain code:code userInfo:nil]);
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds enforceOrder:(BOOL)inOrder {
    [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:expectations timeout:seconds enforceOrder:inOrder];
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)inOrder {
    [self waitForExpectations:expectations timeout:INFINITY enforceOrder:inOrder];
}

- (void)waitForExpectations:(NSArray *)expectations {
    [self waitForExpectations:expectations enforceOrder:NO];
}

// XCTWaiterDelegate

- (void)waiter:(XCTWaiter *)waiter didTimeoutWithUnfulfilledExpectations:(NSArray *)expectations {
    fail(self,
         _XCTMessage(@"Asynchronous wait failed: Exceeded timeout of %g seconds, with unfulfilled expectations: %@.",
                     waiter.xct_timeout, quoted_list(expectations, @"\"")));
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
    fail(self,
         _XCTMessage(@"Failed due to expectation fulfilled in incorrect order: requires '%@', actually fulfilled '%@'.",
                     required, expectation));
}

- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
    fail(self, _XCTMessage(@"Fulfilled inverted expectation \"%@\".", expectation));
}

- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter {
    fail(self, @"Asynchronous wait failed: it was interrupted, because the wait around it timed out.");
}

@end
