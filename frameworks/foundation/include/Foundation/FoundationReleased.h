// What programs on Base 1.28 could use, and Base 1.31 or our own classes would otherwise lack.
#ifndef RUSSET_FOUNDATION_RELEASED_H
#define RUSSET_FOUNDATION_RELEASED_H

#import <Foundation/NSLock.h>
#import <Foundation/NSProgress.h>

/// Ordinary locks. They once did nothing until a program had a second thread.
@interface GSLazyLock : NSLock
@end

@interface GSLazyRecursiveLock : NSRecursiveLock
@end

GS_EXPORT NSRecursiveLock *gnustep_global_lock;

/// Each gives the lock in a variable, which it makes if there is none. Threads that race get the same one.
@interface NSLock (RussetReleased)
+ (id)newLockAt:(id *)location;
@end

@interface NSRecursiveLock (RussetReleased)
+ (id)newLockAt:(id *)location;
@end

#define GS_INITIALIZED_LOCK(variable, class) ((variable) ? (id)(variable) : (id)[class newLockAt:&(variable)])

typedef void (^NSProgressPublishingHandler)(NSProgress *progress);
typedef void (^NSProgressUnpublishingHandler)(void);

/// A published progress reaches the subscribers to its file in this process only, on the main queue.
@interface NSProgress (RussetPublishing)
- (void)publish;
- (void)unpublish;
+ (id)addSubscriberForFileURL:(NSURL *)url withPublishingHandler:(NSProgressPublishingHandler)handler;
+ (void)removeSubscriber:(id)subscriber;

/// Whether it was already published when a subscriber came.
@property(readonly, getter=isOld) BOOL old;
@end

#endif
