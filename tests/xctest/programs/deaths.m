// Tests that end their process, among tests that do not.
#import <XCTest/XCTest.h>

static int *volatile nowhere;
static volatile int forever = 1;

static void write_nowhere(void) {
    *nowhere = 1; // line: write
}

static int recurse(int depth) { return forever ? recurse(depth + 1) + 1 : 0; }

@interface Broken : XCTestCase
@end

@implementation Broken
+ (void)setUp {
    abort();
}
- (void)testOne {
}
- (void)testTwo {
}
@end

@interface Dying : XCTestCase
@end

@implementation Dying {
    __unsafe_unretained id _dead;
}
static int tests_here;
- (void)setUp {
    printf("> test %d of this process\n", ++tests_here);
}
- (void)testA {
}
- (void)testCrash {
    write_nowhere(); // line: crash
}
- (void)testExit {
    exit(0); // line: exit
}
- (void)testHang {
    self.executionTimeAllowance = 0.1;
    while (forever) continue; // line: hang
}
- (void)testOverflow {
    recurse(0);
}
- (void)testZ {
}
- (void)testZombie {
    XCTSkipUnless(getenv("NSZombieEnabled"));
    @autoreleasepool {
        NSObject *object = [NSObject new]; // line: made
        _dead = object;
    }
    [_dead description];
}
@end

@interface Later : XCTestCase
@end

@implementation Later
+ (void)tearDown {
    abort();
}
- (void)testPasses {
}
@end
