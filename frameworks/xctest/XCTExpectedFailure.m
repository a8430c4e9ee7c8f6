#import "internal.h"

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions {
    XCTExpectedFailureOptions *options = [self new];
    options.strict = NO;
    return options;
}

- (instancetype)init {
    if ((self = [super init])) {
        _enabled = _strict = YES;
        _issueMatcher = ^(XCTIssue *issue) { return YES; };
    }
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    XCTExpectedFailureOptions *copy = [XCTExpectedFailureOptions new];
    copy.enabled = self.enabled;
    copy.strict = self.strict;
    copy.issueMatcher = self.issueMatcher;
    return copy;
}

@end

@interface XCTExpectedFailure ()
@property(readwrite, copy) NSString *failureReason;
@property(readwrite) XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

// One call of XCTExpectFailure, for as long as it holds.
@interface XCTFailureScope : NSObject
@property NSString *reason;
@property XCTExpectedFailureOptions *options;
@property XCTSourceCodeContext *origin;
@property BOOL matched;
@end

@implementation XCTFailureScope
@end

@implementation XCTestCase (ExpectedFailures)

- (NSArray<XCTFailureScope *> *)xct_innermostScopesFirst {
    @synchronized(self.xct_failureScopes) {
        return self.xct_failureScopes.reverseObjectEnumerator.allObjects;
    }
}

- (BOOL)xct_absorbIssue:(XCTIssue *)issue {
    if (issue.type == XCTIssueTypeUnmatchedExpectedFailure) return NO;
    for (XCTFailureScope *scope in [self xct_innermostScopesFirst]) {
        if (!scope.options.enabled || !scope.options.issueMatcher(issue)) continue;
        scope.matched = YES;
        XCTExpectedFailure *failure = [XCTExpectedFailure new];
        failure.failureReason = scope.reason;
        failure.issue = issue;
        [XCTestObservationCenter
            tell:@selector(testCase:didRecordExpectedFailure:)
            with:^(id<XCTestObservation> observer) { [observer testCase:self didRecordExpectedFailure:failure]; }];
        return YES;
    }
    return NO;
}

- (void)xct_closeScope:(XCTFailureScope *)scope {
    @synchronized(self.xct_failureScopes) {
        [self.xct_failureScopes removeObjectIdenticalTo:scope];
    }
    if (scope.matched || !scope.options.enabled || !scope.options.strict || self.testRun.hasBeenSkipped) return;
    NSString *text = [NSString stringWithFormat:@"Expected failure '%@' but none recorded", scope.reason ?: @""];
    XCTMutableIssue *issue = [[XCTMutableIssue alloc] initWithType:XCTIssueTypeUnmatchedExpectedFailure
                                                compactDescription:text];
    issue.sourceCodeContext = scope.origin;
    [self recordIssue:issue];
}

- (void)xct_finishExpectedFailures {
    for (XCTFailureScope *scope in [self xct_innermostScopesFirst]) [self xct_closeScope:scope];
}

@end

static XCTFailureScope *open_scope(NSString *reason, XCTExpectedFailureOptions *options) {
    NSMutableArray *scopes = XCTestCase.xct_current.xct_failureScopes;
    if (!scopes) XCTRefuse(@"XCTExpectFailure was called while no test was running.");
    XCTFailureScope *scope = [XCTFailureScope new];
    scope.reason = reason;
    scope.options = [options copy];
    scope.origin = [XCTSourceCodeContext new];
    @synchronized(scopes) {
        [scopes addObject:scope];
    }
    return scope;
}

void XCTExpectFailure(NSString *reason) { open_scope(reason, [XCTExpectedFailureOptions new]); }

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) { open_scope(reason, options); }

void XCTExpectFailureInBlock(NSString *reason, void(NS_NOESCAPE ^ block)(void)) {
    XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

// If the block throws, the scope stays open, and so takes the exception for the failure that it expects.
void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        void(NS_NOESCAPE ^ block)(void)) {
    XCTFailureScope *scope = open_scope(reason, options);
    block();
    [XCTestCase.xct_current xct_closeScope:scope];
}
