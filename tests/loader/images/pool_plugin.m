#include "family.h"

@interface Temporary : NSObject
@end
@implementation Temporary
+ (void)load {
    puts("load");
}
- (void)dealloc {
    puts("dealloc");
    [super dealloc];
}
@end

// The second object has no pool, so it dies when its thread does.
void plugin_run(void) {
    @autoreleasepool {
        [[Temporary new] autorelease];
    }
    [[Temporary new] autorelease];
}
