// An observer of keys that remembers what it is told.
#pragma once

#include "objects.h"

enum { OLD_AND_NEW = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew };

@interface Observer : NSObject
@property NSMutableArray<NSDictionary *> *changes;
@property void *lastContext;
@property(copy) void (^reaction)(id object);
@end

@implementation Observer
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)tag {
    (void)path;
    [self.changes addObject:change];
    self.lastContext = tag;
    if (self.reaction) self.reaction(object);
}
@end

static inline Observer *observe(id object, NSString *path, NSKeyValueObservingOptions options) {
    Observer *observer = [Observer new];
    observer.changes = [NSMutableArray array];
    [object addObserver:observer forKeyPath:path options:options context:NULL];
    return observer;
}

// The observer has been told exactly this since the last check.
#define CHECK_TOLD(observer, ...)                                                                                      \
    do {                                                                                                               \
        CHECK_OBJECT((observer).changes, @[ __VA_ARGS__ ]);                                                            \
        [(observer).changes removeAllObjects];                                                                         \
    } while (0)

static inline NSDictionary *setting(id old, id new) {
    return @{@"kind" : @(NSKeyValueChangeSetting), @"old" : old ?: [NSNull null], @"new" : new ?: [ NSNull null ]};
}
