// Base 1.28's lazy locks, which Base has since dropped.
#include "remedies.h"

NSRecursiveLock *gnustep_global_lock;

@implementation GSLazyLock
@end

@implementation GSLazyRecursiveLock

+ (void)load {
    gnustep_global_lock = [NSRecursiveLock new];
}

@end

static id lock_at(Class cls, id *location) {
    @synchronized(gnustep_global_lock) {
        if (!*location) *location = [cls new];
        return *location;
    }
}

@implementation NSLock (RussetReleased)

+ (id)newLockAt:(id *)location {
    return lock_at(self, location);
}

@end

@implementation NSRecursiveLock (RussetReleased)

+ (id)newLockAt:(id *)location {
    return lock_at(self, location);
}

@end
