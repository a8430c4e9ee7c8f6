// Tests that leak, among tests that do not.
#import <XCTest/XCTest.h>

@interface Link : NSObject
@property id next;
@end

@implementation Link
@end

static Link *make_ring(void) {
    Link *link = [Link new]; // line: ring
    link.next = link;
    return link;
}

// Without -fobjc-arc-exceptions, this leaks.
static id throw_past_a_link(void) {
    Link *link = [Link new];
    link.next = [@[] objectAtIndex:1];
    return link;
}

static void forget_a_link(void) { (void)CFBridgingRetain([Link new]); }

static Link *shared;

@interface Leaking : XCTestCase
@property Link *subject;
@end

@implementation Leaking
- (void)test1Ring {
    make_ring();
}
- (void)test2CleanAfterALeak {
    self.subject = [Link new];
    XCTAssertThrows(throw_past_a_link());
    XCTestExpectation *done = [self expectationWithDescription:@"done"];
    dispatch_async(dispatch_get_global_queue(0, 0), ^{ [done fulfill]; });
    [self waitForExpectationsWithTimeout:60 handler:nil];
}
- (void)test3RingInAnIvar {
    self.subject = make_ring();
}
- (void)test4KeepsARing {
    shared = make_ring();
}
- (void)test5DropsAnotherTestsRing {
    shared = nil;
}
- (void)test6Skips {
    Link *link = [Link new];
    XCTSkipIf(link);
}
- (void)test7Forgets {
    forget_a_link();
}
- (void)test8ThrowsAndMakesARing {
    XCTAssertThrows(throw_past_a_link());
    make_ring();
}
@end
