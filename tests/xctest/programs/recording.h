// A test case that can catch its own failures, to check what they say.
#import <XCTest/XCTest.h>

@interface RecordingTestCase : XCTestCase
// The descriptions of the failures that the block records, a line each.
- (NSString *)failuresOf:(void (^)(void))block;
@end

@implementation RecordingTestCase {
    NSMutableArray *_caught;
}

- (void)recordIssue:(XCTIssue *)issue {
    if (_caught)
        [_caught addObject:issue.compactDescription];
    else
        [super recordIssue:issue];
}

- (NSString *)failuresOf:(void (^)(void))block {
    NSMutableArray *caught = _caught = [NSMutableArray array];
    block();
    _caught = nil;
    return [caught componentsJoinedByString:@"\n"];
}

@end

// It compares by hand, since the assertions are what is being tested.
#define FAILS_WITH(text, ...)                                                                                          \
    do {                                                                                                               \
        NSString *seen = [self failuresOf:^{ __VA_ARGS__; }];                                                          \
        if (![seen isEqual:@text])                                                                                     \
            [self recordFailureWithDescription:seen inFile:@__FILE__ atLine:__LINE__ expected:YES];                    \
    } while (0)
