// The methods that report an error where the older ones raise, and the handlers.
#import <Foundation/NSFileHandle.h>

@interface NSFileHandle (RussetErrors)
- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error;
- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error;
- (BOOL)writeData:(NSData *)data error:(out NSError **)error;
- (BOOL)synchronizeAndReturnError:(out NSError **)error;
- (BOOL)closeAndReturnError:(out NSError **)error;

/// Each is called on a queue of its own for as long as the handle is ready, and so until it is set to nil.
@property(copy) void (^readabilityHandler)(NSFileHandle *);
@property(copy) void (^writeabilityHandler)(NSFileHandle *);
@end
