// Arrays and dictionaries in property list files, with a reason for each failure.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>

@class NSError, NSURL;

@interface NSArray (RussetPropertyLists)
+ (instancetype)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSDictionary (RussetPropertyLists)
+ (instancetype)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end
