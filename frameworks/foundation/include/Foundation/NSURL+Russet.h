// File URLs, and loading a URL in the background.
#import <Foundation/NSURL.h>
#import <Foundation/NSURLConnection.h>

@class NSOperationQueue;

typedef NSString *NSURLResourceKey;
typedef NSString *NSURLFileResourceType;

@interface NSURL (RussetFiles)
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base;
@property(readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)size;
@property(readonly) BOOL hasDirectoryPath;

/// Reads the file's present state. A key that Linux has no value for is left out.
- (NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys error:(NSError **)error;
@end

@interface NSURLConnection (RussetBackground)
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *response, NSData *data, NSError *error))handler;
@end
