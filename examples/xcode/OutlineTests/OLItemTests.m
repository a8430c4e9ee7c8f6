#import <Outline/Outline.h>
#import <XCTest/XCTest.h>

@interface OLItemTests : XCTestCase
@end

@implementation OLItemTests

- (void)testIndentingNests {
    NSURL *file = [[NSBundle bundleForClass:self.class] URLForResource:@"shopping" withExtension:@"txt"];
    NSString *text = [NSString stringWithContentsOfURL:file encoding:NSUTF8StringEncoding error:NULL];
    OLItem *list = [OLItem outlineWithText:text];
    XCTAssertEqual(list.children.count, 2U);
    XCTAssertEqualObjects(list.children[0].children[0].children[0].title, @"Russet");
}

- (void)testParentIsNotKeptAlive {
    OLItem *child;
    @autoreleasepool {
        child = [[OLItem new] addChildWithTitle:@"Orphan"];
    }
    XCTAssertNil(child.parent);
}

- (void)testTitleIsRequired {
    XCTAssertThrows([[OLItem new] addChildWithTitle:@""]);
}

@end
