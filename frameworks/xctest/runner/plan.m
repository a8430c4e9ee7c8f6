#import "plan.h"

#include <errno.h>

// NAME.xctest holds the library NAME, and needs no Info.plist to say so.
@interface XCTestBundle : NSBundle
@end

@implementation XCTestBundle

- (NSString *)executablePath {
    NSString *name = self.bundlePath.lastPathComponent.stringByDeletingPathExtension;
    return super.executablePath ?: [self.bundlePath stringByAppendingPathComponent:name];
}

@end

NSBundle *XCTLoadTests(XCTOptions *options) {
    if (!options.bundlePath) return [NSBundle mainBundle];
    char path[PATH_MAX];
    if (!realpath(XCTBytes(options.bundlePath), path)) {
        XCTComplain(@"cannot open %@: %s", options.bundlePath, strerror(errno));
        return nil;
    }
    NSBundle *bundle = [[XCTestBundle alloc] initWithPath:XCTText(path)];
    if (!bundle || access(XCTBytes(bundle.executablePath), R_OK) != 0) {
        XCTComplain(@"%@ is not a bundle of tests: a folder NAME.xctest that holds the library NAME",
                    options.bundlePath);
        return nil;
    }
    if ([bundle load]) return bundle;
    XCTComplain(@"cannot load %@", bundle.executablePath); // Base has given the dynamic linker's reason
    return nil;
}

NSString *XCTIdentifierOf(XCTest *test) {
    NSString *method = [test isKindOfClass:[XCTestCase class]] ? ((XCTestCase *)test).xct_methodName : test.name;
    return [NSString stringWithFormat:@"%@/%@", NSStringFromClass([test class]), method];
}

static BOOL is_suite(XCTest *test) { return [test isKindOfClass:[XCTestSuite class]]; }

void XCTListTests(XCTest *test) {
    if (!is_suite(test)) return XCTPrint(@"%@", XCTIdentifierOf(test));
    for (XCTest *each in ((XCTestSuite *)test).tests) XCTListTests(each);
}

// Keeps the test cases that the block wants, and the suites that still have one or that are in `lasting`.
static void prune(XCTestSuite *suite, NSArray *lasting, BOOL(NS_NOESCAPE ^ wanted)(XCTest *test)) {
    [suite xct_keepTests:^BOOL(XCTest *test) {
        if (!is_suite(test)) return wanted(test);
        prune((XCTestSuite *)test, lasting, wanted);
        return test.testCaseCount || [lasting containsObject:test];
    }];
}

// Whether a pattern names the test. Those that do are taken out of `unused`.
static BOOL is_named(XCTest *test, NSSet *patterns, NSMutableSet *unused) {
    BOOL named = NO;
    for (NSString *name in @[ XCTIdentifierOf(test), NSStringFromClass([test class]) ]) {
        named |= [patterns containsObject:name];
        [unused removeObject:name];
    }
    return named;
}

XCTestSuite *XCTChooseTests(NSBundle *bundle, XCTOptions *options) {
    NSString *name = (options.bundlePath ? bundle.bundlePath : bundle.executablePath).lastPathComponent;
    XCTestSuite *suite = [XCTestSuite testSuiteWithName:name];
    for (XCTest *test in XCTestSuite.defaultTestSuite.tests) [suite addTest:test];

    NSSet *only = [NSSet setWithArray:options.only], *skipped = [NSSet setWithArray:options.skipped];
    NSMutableSet *unused = [only mutableCopy];
    XCTestSuite *root = [XCTestSuite testSuiteWithName:only.count || skipped.count ? @"Selected tests" : @"All tests"];
    [root addTest:suite];
    prune(root, nil, ^BOOL(XCTest *test) {
        return (only.count == 0 || is_named(test, only, unused)) && !is_named(test, skipped, nil);
    });
    for (NSString *pattern in options.only)
        if ([unused containsObject:pattern]) XCTComplain(@"--only %@ names no test; --list shows them", pattern);
    return unused.count ? nil : root;
}

// Tests go by name, since a class may list them in another order in another process.
void XCTDropFinishedTests(XCTestSuite *root, XCTReport *report) {
    NSMutableArray *open = [NSMutableArray array];
    NSArray<XCTest *> *candidates = @[ root ];
    for (XCTResult *result in report.open) {
        for (XCTestSuite *suite in candidates) {
            if (!is_suite(suite) || ![suite.name isEqual:result.name]) continue;
            suite.xct_obstacle = result.obstacle;
            [open addObject:suite];
            candidates = suite.tests;
            break;
        }
    }

    NSCountedSet *finished = [NSCountedSet set];
    [report.root visit:^(XCTResult *result) {
        if (result.identifier) [finished addObject:result.identifier];
    }];
    prune(root, open, ^BOOL(XCTest *test) {
        NSString *identifier = XCTText(XCTBytes(XCTIdentifierOf(test))); // as the journal has it
        if (![finished containsObject:identifier]) return YES;
        [finished removeObject:identifier];
        return NO;
    });
}
