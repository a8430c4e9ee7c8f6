#import <XCTest/XCTest.h>

@interface Bundled : XCTestCase
@end

@implementation Bundled
- (void)testFindsItsResource {
    NSString *path = [[NSBundle bundleForClass:[self class]] pathForResource:@"greeting" ofType:@"txt"];
    XCTAssertEqualObjects([NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL], @"hello");
}
@end
