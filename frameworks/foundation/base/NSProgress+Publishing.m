// Publishing a progress to subscribers in the same process.
#include "remedies.h"

// Both are guarded by @synchronized on the class. A subscriber is the pair of its path and its handler.
static NSMutableArray *published, *subscribers;
static char is_old;

static bool offer(NSProgress *progress, NSArray *subscriber) {
    NSString *path = progress.fileURL.path, *wanted = subscriber[0];
    if (![path isEqual:wanted] && ![path.stringByDeletingLastPathComponent isEqual:wanted]) return false;
    dispatch_async(dispatch_get_main_queue(), ^{ ((NSProgressPublishingHandler)subscriber[1])(progress); });
    return true;
}

@implementation NSProgress (RussetPublishing)

- (void)publish {
    @synchronized([NSProgress class]) {
        if (!published) published = [NSMutableArray new];
        [published addObject:self];
        for (NSArray *subscriber in subscribers) offer(self, subscriber);
    }
}

- (void)unpublish {
    [[self retain] autorelease];
    @synchronized([NSProgress class]) {
        [published removeObjectIdenticalTo:self];
    }
}

+ (id)addSubscriberForFileURL:(NSURL *)url withPublishingHandler:(NSProgressPublishingHandler)handler {
    if (!url.path || !handler) return nil;
    NSArray *subscriber = @[ url.path, [[handler copy] autorelease] ];
    @synchronized([NSProgress class]) {
        if (!subscribers) subscribers = [NSMutableArray new];
        [subscribers addObject:subscriber];
        for (NSProgress *progress in published)
            if (offer(progress, subscriber)) objc_setAssociatedObject(progress, &is_old, @YES, OBJC_ASSOCIATION_RETAIN);
    }
    return subscriber;
}

+ (void)removeSubscriber:(id)subscriber {
    @synchronized([NSProgress class]) {
        if (subscriber) [subscribers removeObjectIdenticalTo:subscriber];
    }
}

- (BOOL)isOld {
    return objc_getAssociatedObject(self, &is_old) != nil;
}

@end
