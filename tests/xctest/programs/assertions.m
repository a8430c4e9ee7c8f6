// Every test here passes, with ARC or without, and as Objective-C++.
#import "recording.h"

#include <math.h>

static int raise_named(NSString *name) {
    [NSException raise:name format:@"why"];
    return 0;
}

@interface Assertions : RecordingTestCase
@end

@implementation Assertions

- (void)testTruthAndNil {
    XCTAssert(256, "a C format");
    XCTAssertTrue(self);
    XCTAssertFalse(0);
    XCTAssertNil(nil);
    XCTAssertNotNil(^{});
    FAILS_WITH("failed", XCTFail());
    FAILS_WITH("failed - 3 left", XCTFail(@"%d left", 3));
    FAILS_WITH("((1 % 1) is true) failed", XCTAssert(1 % 1));
    FAILS_WITH("((NO) is true) failed - no", XCTAssertTrue(NO, "no"));
    FAILS_WITH("((256) is false) failed", XCTAssertFalse(256));
    FAILS_WITH("((@\"a\") == nil) failed: \"a\"", XCTAssertNil(@"a"));
    FAILS_WITH("((nil) != nil) failed", XCTAssertNotNil(nil));
}

- (void)testObjects {
    id a = [NSMutableString stringWithString:@"x"], b = [NSMutableString stringWithString:@"x"];
    XCTAssertEqualObjects(a, b);
    XCTAssertEqualObjects(nil, nil);
    XCTAssertNotEqualObjects(a, nil);
    XCTAssertIdentical(a, a);
    XCTAssertNotIdentical(a, b);
    FAILS_WITH("((nil) equal to (a)) failed: (\"(null)\") is not equal to (\"x\")", XCTAssertEqualObjects(nil, a));
    FAILS_WITH("((a) not equal to (b)) failed: (\"x\") is equal to (\"x\")", XCTAssertNotEqualObjects(a, b));
    FAILS_WITH("((a) identical to (b)) failed: (\"x\") is not identical to (\"x\")", XCTAssertIdentical(a, b));
    FAILS_WITH("((a) not identical to (a)) failed: (\"x\") is identical to (\"x\")", XCTAssertNotIdentical(a, a));
}

- (void)testScalars {
    const short low = -2;
    NSUInteger high = NSUIntegerMax;
    XCTAssertEqual(@[].count, 0);
    XCTAssertEqual(self, self);
    XCTAssertEqual(_cmd, @selector(testScalars));
    XCTAssertNotEqual(NAN, NAN);
    XCTAssertGreaterThan(2, 1);
    XCTAssertGreaterThanOrEqual(1, 1);
    XCTAssertLessThan(1, 1.5);
    XCTAssertLessThanOrEqual(1, 1);
    FAILS_WITH("((low) equal to (1)) failed: (\"-2\") is not equal to (\"1\")", XCTAssertEqual(low, 1));
    FAILS_WITH("((high) less than (1u)) failed: (\"18446744073709551615\") is not less than (\"1\")",
               XCTAssertLessThan(high, 1u));
    FAILS_WITH("((0.1 + 0.2) equal to (0.3)) failed: (\"0.30000000000000004\") is not equal to (\"0.3\")",
               XCTAssertEqual(0.1 + 0.2, 0.3));
    FAILS_WITH("((0.1f) not equal to (0.1f)) failed: (\"0.1\") is equal to (\"0.1\")", XCTAssertNotEqual(0.1f, 0.1f));
    FAILS_WITH("((1) greater than (1)) failed: (\"1\") is not greater than (\"1\")", XCTAssertGreaterThan(1, 1));
    FAILS_WITH("((0) greater than or equal to (1)) failed: (\"0\") is less than (\"1\")",
               XCTAssertGreaterThanOrEqual(0, 1));
    FAILS_WITH("((2) less than or equal to (1)) failed: (\"2\") is greater than (\"1\")",
               XCTAssertLessThanOrEqual(2, 1));
}

- (void)testAccuracy {
    XCTAssertEqualWithAccuracy(1u, 2u, 1u);
    XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
    XCTAssertNotEqualWithAccuracy(NAN, 1, 1);
    FAILS_WITH("((1.0) equal to (2) +/- (0.5)) failed: (\"1\") is not equal to (\"2\") +/- (\"0.5\")",
               XCTAssertEqualWithAccuracy(1.0, 2, 0.5));
    FAILS_WITH("((1) not equal to (2) +/- (1)) failed: (\"1\") is equal to (\"2\") +/- (\"1\")",
               XCTAssertNotEqualWithAccuracy(1, 2, 1));
}

- (void)testExceptions {
    XCTAssertThrows(raise_named(@"A"));
    XCTAssertThrowsSpecific(raise_named(@"A"), NSException);
    XCTAssertThrowsSpecificNamed(raise_named(@"A"), NSException, @"A");
    XCTAssertNoThrow([self name]);
    XCTAssertNoThrowSpecific(raise_named(@"A"), NSString);
    XCTAssertNoThrowSpecificNamed(raise_named(@"A"), NSException, @"B");
    FAILS_WITH("((1) throws) failed", XCTAssertThrows(1));
    FAILS_WITH("((raise_named(@\"A\")) throws <NSException, @\"B\">) failed: throwing \"A\", \"why\"",
               XCTAssertThrowsSpecificNamed(raise_named(@"A"), NSException, @"B"));
    FAILS_WITH("((raise_named(@\"A\")) does not throw) failed: throwing \"A\", \"why\"",
               XCTAssertNoThrow(raise_named(@"A")));
    FAILS_WITH("((raise_named(@\"A\")) is true) failed: throwing \"A\", \"why\" - m",
               XCTAssert(raise_named(@"A"), @"m"));
#ifdef __cplusplus
    XCTAssertThrows(throw 1);
    FAILS_WITH("((throw 1) does not throw) failed: throwing an exception that is not an object",
               XCTAssertNoThrow(throw 1));
#endif
}

- (void)testEvaluatesOnceAndTheMessageOnlyOnFailure {
    int calls = 0;
    XCTAssertEqualWithAccuracy(calls++, 0, 0, @"%d", calls++);
    XCTAssertEqualObjects(@(calls++), @1);
    XCTAssertEqual(calls, 2);
}

- (void)testExpectedFailures {
    XCTExpectFailureInBlock(@"known", ^{ XCTFail(); });
    FAILS_WITH("Expected failure 'mended' but none recorded", XCTExpectFailureInBlock(@"mended", ^{}));
    XCTExpectFailureWithOptions(@"flaky", XCTExpectedFailureOptions.nonStrictOptions);
}

- (void)testMeasuringRunsTheBlockTenTimes {
    __block int calls = 0;
    [self measureBlock:^{ calls++; }];
    XCTAssertEqual(calls, 10);
    XCTAssertThrows([self startMeasuring]);
}

@end
