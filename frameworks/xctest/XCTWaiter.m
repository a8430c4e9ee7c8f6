// A waiter runs the run loop in short slices, and looks at its expectations between them. So -fulfill needs to wake no
// one, and works from any thread, timer or queue.
#import "internal.h"

#include <math.h>

// Slices grow, so that a quick answer is seen quickly and a long wait costs little.
static const NSTimeInterval FIRST_SLICE = 0.001, LONGEST_SLICE = 0.01;

static _Thread_local __unsafe_unretained XCTWaiter *innermost;

@implementation XCTWaiter {
    NSArray<XCTestExpectation *> *_expectations;
    BOOL _inOrder, _hasInverted;
    NSTimeInterval _deadline;
    XCTWaiter *_outer;

    // What went wrong, for the delegate.
    XCTestExpectation *_culprit, *_required;
    XCTWaiter *_interrupter;
}

+ (BOOL)xct_isWaitingOnThisThread {
    return innermost != nil;
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
    if ((self = [super init])) _delegate = delegate;
    return self;
}

- (NSArray *)fulfilledExpectations {
    NSMutableArray *fulfilled = [NSMutableArray array];
    for (XCTestExpectation *expectation in _expectations)
        if (expectation.xct_fulfillment) [fulfilled addObject:expectation];
    return [fulfilled sortedArrayUsingComparator:^NSComparisonResult(XCTestExpectation *a, XCTestExpectation *b) {
        return a.xct_fulfillment < b.xct_fulfillment ? NSOrderedAscending : NSOrderedDescending;
    }];
}

- (NSArray *)xct_unfulfilled {
    NSMutableArray *unfulfilled = [NSMutableArray array];
    for (XCTestExpectation *expectation in _expectations)
        if (!expectation.xct_fulfillment && !expectation.inverted) [unfulfilled addObject:expectation];
    return unfulfilled;
}

// The result, or 0 to go on waiting. An inverted expectation is met only when the time is up.
- (XCTWaiterResult)xct_verdict {
    BOOL late = XCTNow() >= _deadline, pending = NO;
    XCTestExpectation *previous;
    for (XCTestExpectation *expectation in _expectations) {
        [expectation xct_poll];
        NSUInteger place = expectation.xct_fulfillment;
        _culprit = expectation;
        if (expectation.inverted) {
            if (place) return XCTWaiterResultInvertedFulfillment;
            continue;
        }
        _required = previous;
        if (_inOrder && place && previous && (!previous.xct_fulfillment || previous.xct_fulfillment > place))
            return XCTWaiterResultIncorrectOrder;
        pending |= !place;
        previous = expectation;
    }
    if (late) return pending ? XCTWaiterResultTimedOut : XCTWaiterResultCompleted;
    if (!pending && !_hasInverted) return XCTWaiterResultCompleted;
    for (_interrupter = _outer; _interrupter; _interrupter = _interrupter->_outer)
        if (XCTNow() >= _interrupter->_deadline) return XCTWaiterResultInterrupted;
    return XCTestCase.xct_current.xct_shouldStop ? XCTWaiterResultInterrupted : 0;
}

- (void)xct_tellDelegate:(XCTWaiterResult)result {
    id<XCTWaiterDelegate> delegate = self.delegate;
#define WANTS(expected, method) (result == XCTWaiterResult##expected && [delegate respondsToSelector:@selector(method)])
    if (WANTS(TimedOut, waiter:didTimeoutWithUnfulfilledExpectations:))
        [delegate waiter:self didTimeoutWithUnfulfilledExpectations:[self xct_unfulfilled]];
    if (WANTS(IncorrectOrder, waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:))
        [delegate waiter:self
            fulfillmentDidViolateOrderingConstraintsForExpectation:_culprit
                                               requiredExpectation:_required];
    if (WANTS(InvertedFulfillment, waiter:didFulfillInvertedExpectation:))
        [delegate waiter:self didFulfillInvertedExpectation:_culprit];
    if (_interrupter && WANTS(Interrupted, nestedWaiter:wasInterruptedByTimedOutWaiter:))
        [delegate nestedWaiter:self wasInterruptedByTimedOutWaiter:_interrupter];
}

- (void)xct_take:(NSArray<XCTestExpectation *> *)expectations {
    if (expectations.count == 0) XCTRefuse(@"call made to wait without any expectations having been set.");
    _expectations = [expectations copy];
    _hasInverted = NO;
    for (XCTestExpectation *expectation in _expectations) {
        if (expectation.xct_wasAwaited)
            XCTRefuse(_XCTMessage(@"expectations can only be waited on once, and `%@` has been already.", expectation));
        expectation.xct_wasAwaited = YES;
        _hasInverted |= expectation.inverted;
    }
}

- (XCTWaiterResult)xct_runLoopUntilVerdict {
    XCTWaiterResult result;
    NSTimeInterval slice = FIRST_SLICE;
    while (!(result = [self xct_verdict])) {
        @autoreleasepool {
            NSDate *end = [NSDate dateWithTimeIntervalSinceNow:slice];
            if (![[NSRunLoop currentRunLoop] runMode:NSDefaultRunLoopMode beforeDate:end])
                [NSThread sleepForTimeInterval:slice]; // the loop has nothing to wait for
        }
        slice = MIN(2 * slice, LONGEST_SLICE);
    }
    return result;
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)inOrder {
    [self xct_take:expectations];
    _inOrder = inOrder;
    _xct_timeout = seconds;
    _deadline = XCTNow() + seconds;
    _outer = innermost;
    XCTWaiterResult result;
    @try {
        innermost = self;
        result = [self xct_runLoopUntilVerdict];
    } @finally {
        innermost = _outer;
        for (XCTestExpectation *expectation in _expectations) [expectation xct_stopObserving];
    }
    [XCTestCase.xct_current xct_stopIfNeeded];
    [self xct_tellDelegate:result];
    return result;
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)inOrder {
    return [self waitForExpectations:expectations timeout:INFINITY enforceOrder:inOrder];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations {
    return [self waitForExpectations:expectations enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)inOrder {
    return [(XCTWaiter *)[self new] waitForExpectations:expectations timeout:seconds enforceOrder:inOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    return [(XCTWaiter *)[self new] waitForExpectations:expectations timeout:seconds];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)inOrder {
    return [(XCTWaiter *)[self new] waitForExpectations:expectations enforceOrder:inOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations {
    return [(XCTWaiter *)[self new] waitForExpectations:expectations];
}

@end
