#include "host.h"

#include <stdatomic.h>

// A category is attached before its +load runs, and until then answers as the newest of all.
static atomic_long generation = __LONG_MAX__;

@implementation Host (Plugin)
+ (void)load {
    generation = host_next_generation();
}

- (long)generation {
    return generation;
}
@end
