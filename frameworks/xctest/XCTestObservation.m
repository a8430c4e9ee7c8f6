#import "internal.h"

@implementation XCTestObservationCenter {
    NSMutableArray *_observers;
    NSUInteger _suspensions;
}

+ (XCTestObservationCenter *)sharedTestObservationCenter {
    static XCTestObservationCenter *shared;
    @synchronized([XCTestObservationCenter class]) {
        if (!shared) {
            shared = [XCTestObservationCenter new];
            shared->_observers = [NSMutableArray array];
        }
        return shared;
    }
}

- (void)addTestObserver:(id<XCTestObservation>)testObserver {
    @synchronized(self) {
        if ([_observers indexOfObjectIdenticalTo:testObserver] == NSNotFound) [_observers addObject:testObserver];
    }
}

- (void)removeTestObserver:(id<XCTestObservation>)testObserver {
    @synchronized(self) {
        [_observers removeObjectIdenticalTo:testObserver];
    }
}

// Not public, but frameworks for specs call it to run tests of their own unheard.
- (void)_suspendObservationForBlock:(void(NS_NOESCAPE ^)(void))block {
    @synchronized(self) {
        _suspensions++;
    }
    @try {
        block();
    } @finally {
        @synchronized(self) {
            _suspensions--;
        }
    }
}

+ (void)tell:(SEL)method with:(void(NS_NOESCAPE ^)(id<XCTRunnerObservation>))block {
    XCTestObservationCenter *center = self.sharedTestObservationCenter;
    NSArray *observers;
    @synchronized(center) {
        observers = center->_suspensions ? nil : [center->_observers copy];
    }
    for (id observer in observers)
        if ([observer respondsToSelector:method]) block(observer);
}

+ (void)print:(NSString *)line {
    [self tell:@selector(xct_print:) with:^(id<XCTRunnerObservation> observer) { [observer xct_print:line]; }];
}

@end
