// Properties that Base lacks.
#include "remedies.h"

static const char priority_key, quality_key;

@implementation NSThread (RussetPriority)

+ (double)threadPriority {
    return self.currentThread.threadPriority;
}

+ (BOOL)setThreadPriority:(double)priority {
    self.currentThread.threadPriority = priority;
    return YES;
}

- (double)threadPriority {
    return [objc_getAssociatedObject(self, &priority_key) ?: @0.5 doubleValue];
}

- (void)setThreadPriority:(double)priority {
    objc_setAssociatedObject(self, &priority_key, @(fmin(fmax(priority, 0), 1)), OBJC_ASSOCIATION_RETAIN);
}

- (NSQualityOfService)qualityOfService {
    NSNumber *quality = objc_getAssociatedObject(self, &quality_key);
    if (quality) return (NSQualityOfService)quality.integerValue;
    return self.isMainThread ? NSQualityOfServiceUserInteractive : NSQualityOfServiceDefault;
}

- (void)setQualityOfService:(NSQualityOfService)quality {
    objc_setAssociatedObject(self, &quality_key, @(quality), OBJC_ASSOCIATION_RETAIN);
}

@end
