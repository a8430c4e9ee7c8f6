// Turning addresses into functions, files and lines. `russet explain` does that, from the records that
// src/inspect/records.h defines, so that a test process need not read debug information.
#import "../internal.h"

#include "last_words.h"

// The path of a file in the build folder or installation that this library belongs to.
NSString *XCTInstalledPath(NSString *relative);

NSString *XCTProgramPath(void);

// What the command makes of some records.
@interface XCTExplanation : NSObject
// `records` is an open file, and `ignorePath` may be nil. Nil if the command fails.
- (instancetype)initWithRecords:(int)records ignoring:(NSString *)ignorePath;
// The innermost call of the program's own code, or nil.
@property(readonly) XCTSourceCodeLocation *location;
@property(readonly) NSArray<NSString *> *lines;
@end

@interface XCTBacktrace : NSObject
- (instancetype)initWithCalls:(const struct call *)calls count:(size_t)count;
// For addresses of this process.
- (instancetype)initWithFrames:(NSArray<XCTSourceCodeFrame *> *)frames;
// The innermost call of the program's own code, or nil.
@property(readonly) XCTSourceCodeLocation *location;
// A line for each call, each after a line break.
@property(readonly) NSString *text;
@end
