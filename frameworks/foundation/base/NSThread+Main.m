// Base learns which thread is the main one only when that thread first asks about itself. Until then, another thread
// that asked for the main thread got nil, and took its own run loop for the main one.
#include "remedies.h"

@implementation NSThread (RussetMain)

+ (void)load {
    @autoreleasepool {
        [self currentThread];
    }
}

@end
