// The newer way to open an archive.
#import <Foundation/NSKeyedArchiver.h>

GS_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

@interface NSKeyedUnarchiver (RussetOpening)
- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;
@end
