// Every test here passes. A wait that should complete has a long time-out, so load cannot fail it.
#import "recording.h"

static XCTestExpectation *named(NSString *name) { return [[XCTestExpectation alloc] initWithDescription:name]; }

@interface Waiting : RecordingTestCase
@property int level;
@end

@implementation Waiting

- (void)testFulfillmentFromQueuesAndTimers {
    XCTestExpectation *expectation = [self expectationWithDescription:@"three"];
    expectation.expectedFulfillmentCount = 3;
    dispatch_async(dispatch_get_global_queue(0, 0), ^{ [expectation fulfill]; });
    dispatch_async(dispatch_get_main_queue(), ^{
        [expectation performSelector:@selector(fulfill) withObject:nil afterDelay:0.01];
        [expectation fulfill];
    });
    __block BOOL handled = NO;
    [self waitForExpectationsWithTimeout:60 handler:^(NSError *error) { handled = !error; }];
    XCTAssert(handled);
    XCTAssertThrows([expectation fulfill]);
    XCTAssertThrows([self waitForExpectations:@[ expectation ] timeout:0]);
}

- (void)testTimeOutNamesWhatIsMissing {
    XCTestExpectation *half = [self expectationWithDescription:@"half"];
    half.expectedFulfillmentCount = 2;
    [half fulfill];
    [[self expectationWithDescription:@"done"] fulfill];
    [self expectationWithDescription:@"never"];
    __block NSError *given;
    FAILS_WITH("Asynchronous wait failed: Exceeded timeout of 0.01 seconds, with unfulfilled expectations: \"half\", "
               "\"never\".",
               [self waitForExpectationsWithTimeout:0.01 handler:^(NSError *error) { given = error; }]);
    XCTAssertEqualObjects(given.domain, XCTestErrorDomain);
}

- (void)testInverted {
    XCTestExpectation *quiet = named(@"quiet"), *late = named(@"late");
    quiet.inverted = late.inverted = YES;
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ quiet ] timeout:0.01], XCTWaiterResultCompleted);
    [late performSelector:@selector(fulfill) withObject:nil afterDelay:0.01];
    FAILS_WITH("Fulfilled inverted expectation \"late\".", [self waitForExpectations:@[ late ] timeout:60]);
}

- (void)testOrder {
    NSArray *all = @[ named(@"a"), named(@"b"), named(@"c"), named(@"d") ];
    [all makeObjectsPerformSelector:@selector(fulfill)];
    XCTWaiter *waiter = [XCTWaiter new];
    XCTAssertEqual(([waiter waitForExpectations:@[ all[0], all[1] ] timeout:0 enforceOrder:YES]),
                   XCTWaiterResultCompleted);
    XCTAssertEqualObjects(waiter.fulfilledExpectations, (@[ all[0], all[1] ]));
    FAILS_WITH("Failed due to expectation fulfilled in incorrect order: requires 'd', actually fulfilled 'c'.",
               [self waitForExpectations:@[ all[3], all[2] ] timeout:0 enforceOrder:YES]);
}

- (void)testOuterTimeOutInterruptsAnInnerWait {
    __block XCTWaiterResult inner = 0;
    XCTestExpectation *nested = [[XCTNSPredicateExpectation alloc]
        initWithPredicate:[NSPredicate predicateWithBlock:^BOOL(id object, NSDictionary *bindings) {
            (void)object, (void)bindings;
            if (!inner) inner = [XCTWaiter waitForExpectations:@[ named(@"inner") ] timeout:60];
            return NO;
        }]
                   object:nil];
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ nested ] timeout:0.01], XCTWaiterResultTimedOut);
    XCTAssertEqual(inner, XCTWaiterResultInterrupted);
}

- (void)testNotificationThatItsHandlerAccepts {
    __block int heard = 0;
    [self expectationForNotification:@"Ping"
                              object:self
                             handler:^BOOL(NSNotification *notification) {
                                 return [notification.name isEqual:@"Ping"] && ++heard == 2;
                             }];
    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    for (id sender in @[ self, @"another", self ]) [center postNotificationName:@"Ping" object:sender];
    [self waitForExpectationsWithTimeout:0 handler:nil];
    [center postNotificationName:@"Ping" object:self];
    XCTAssertEqual(heard, 2);
}

- (void)testKeyPathsAndPredicates {
    XCTestExpectation *already = [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@0];
    [self waitForExpectations:@[ already ] timeout:0];
    XCTestExpectation *other = [[XCTKVOExpectation alloc] initWithKeyPath:@"level" object:self expectedValue:@9];
    [self keyValueObservingExpectationForObject:self
                                        keyPath:@"level"
                                        handler:^BOOL(Waiting *object, NSDictionary *change) {
                                            return object.level == 2 && [change[NSKeyValueChangeOldKey] isEqual:@0];
                                        }];
    [self expectationForPredicate:[NSPredicate predicateWithFormat:@"level > 1"] evaluatedWithObject:self handler:nil];
    dispatch_async(dispatch_get_main_queue(), ^{ self.level = 2; });
    [self waitForExpectationsWithTimeout:60 handler:nil];
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ other ] timeout:0], XCTWaiterResultTimedOut);
}

@end
