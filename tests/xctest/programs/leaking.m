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
    XCTAssertThrows([@[] objectAtIndex:1]);
    XCTestExpectation *done = [self expectationWithDescription:@"done"];
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        [done fulfill];
    });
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
@end
