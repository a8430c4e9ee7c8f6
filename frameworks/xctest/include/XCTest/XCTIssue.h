// A failure, and where it happened.
#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

XCT_CLASS @interface XCTSourceCodeLocation : NSObject
- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber;
- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber;
@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;
@end

XCT_CLASS @interface XCTSourceCodeFrame : NSObject
- (instancetype)initWithAddress:(uint64_t)address;
@property(readonly) uint64_t address;
@end

/// An initializer that is given no call stack takes the current one. Without a location, a failure is reported at the
/// innermost call of the program's own code.
XCT_CLASS @interface XCTSourceCodeContext : NSObject
- (instancetype)initWithCallStack:(NSArray<XCTSourceCodeFrame *> *)callStack
                         location:(nullable XCTSourceCodeLocation *)location;
- (instancetype)initWithCallStackAddresses:(NSArray<NSNumber *> *)addresses
                                  location:(nullable XCTSourceCodeLocation *)location;
- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;
@property(readonly, copy) NSArray<XCTSourceCodeFrame *> *callStack;
@property(readonly, nullable) XCTSourceCodeLocation *location;
@end

typedef NS_ENUM(NSInteger, XCTIssueType) {
    XCTIssueTypeAssertionFailure,
    XCTIssueTypeThrownError,
    XCTIssueTypeUncaughtException,
    XCTIssueTypePerformanceRegression,
    XCTIssueTypeSystem,
    XCTIssueTypeUnmatchedExpectedFailure,
};

XCT_CLASS @interface XCTIssue : NSObject<NSCopying, NSMutableCopying>
- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(nullable NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(nullable NSError *)associatedError
                 attachments:(NSArray *)attachments;
- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription;
@property(readonly) XCTIssueType type;
@property(readonly, copy) NSString *compactDescription;
@property(readonly, copy, nullable) NSString *detailedDescription;
@property(readonly, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readonly, strong, nullable) NSError *associatedError;
@property(readonly, copy) NSArray *attachments;
@end

XCT_CLASS @interface XCTMutableIssue : XCTIssue
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy, nullable) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong, nullable) NSError *associatedError;
@property(readwrite, copy) NSArray *attachments;
@end

NS_ASSUME_NONNULL_END
