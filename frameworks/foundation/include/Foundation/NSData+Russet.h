// Reading and writing with errors, which Base lacks.
#import <Foundation/NSData.h>

/// These are only hints, and the file is always read whole.
typedef NS_OPTIONS(NSUInteger, NSDataReadingOptions) {
    NSDataReadingMappedIfSafe = 1 << 0,
    NSDataReadingUncached = 1 << 1,
    NSDataReadingMappedAlways = 1 << 3,
    NSDataReadingMapped = NSDataReadingMappedIfSafe,
};

/// Base declares NSDataWritingAtomic.
typedef NS_OPTIONS(NSUInteger, NSDataWritingOptions) { NSDataWritingWithoutOverwriting = 1 << 1 };

@interface NSData (RussetFiles)
+ (instancetype)dataWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error;
+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error;
- (instancetype)initWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error;
- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *bytes, NSRange range, BOOL *stop))block;
@end
