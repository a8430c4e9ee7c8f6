// What Base lacks for bundles, processes, threads, streams and undoing.
#import <Foundation/NSBackgroundActivityScheduler.h> // Base declares NSQualityOfService there.
#import <Foundation/NSBundle.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSStream.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSUndoManager.h>

@interface NSBundle (RussetURLs)
+ (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)folder
                                    inBundleWithURL:(NSURL *)bundle;
- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension subdirectory:(NSString *)folder;
- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)folder
                                       localization:(NSString *)localization;
@property(readonly, copy) NSString *sharedFrameworksPath;
@property(readonly, copy) NSURL *sharedFrameworksURL;
@property(readonly, copy) NSString *sharedSupportPath;
@property(readonly, copy) NSURL *sharedSupportURL;
@end

@interface NSProcessInfo (RussetUser)
@property(readonly, copy) NSString *userName;
@property(readonly, copy) NSString *fullUserName;
@end

/// Linux gives ordinary threads one priority, so these are only remembered.
@interface NSThread (RussetPriority)
@property double threadPriority;
@property NSQualityOfService qualityOfService;
@end

@interface NSStream (RussetPairs)
/// The streams are the ends of a pipe, whose size the kernel chooses.
+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream **)input
                         outputStream:(NSOutputStream **)output;
@end

@interface NSOutputStream (RussetURLs)
+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)append;
- (instancetype)initWithURL:(NSURL *)url append:(BOOL)append;
@end

@interface NSUndoManager (RussetHandlers)
/// The target is not retained.
- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler;
@end
