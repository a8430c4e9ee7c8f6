// Known failures, which are shown but do not fail their test.
#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

XCT_CLASS @interface XCTExpectedFailureOptions : NSObject<NSCopying>
+ (XCTExpectedFailureOptions *)nonStrictOptions;
/// Which issues are expected. At first, all are.
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property(getter=isEnabled) BOOL enabled;
/// Whether the test fails if no such issue comes. At first, it does.
@property(getter=isStrict) BOOL strict;
@end

XCT_CLASS @interface XCTExpectedFailure : NSObject
@property(readonly, copy, nullable) NSString *failureReason;
@property(readonly) XCTIssue *issue;
@end

/// These hold for the rest of the current test.
XCT_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
XCT_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason, XCTExpectedFailureOptions *options);

/// These hold while the block runs.
XCT_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason, void(NS_NOESCAPE ^ block)(void));
XCT_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason, XCTExpectedFailureOptions *options,
                                                   void(NS_NOESCAPE ^ block)(void));

NS_ASSUME_NONNULL_END
