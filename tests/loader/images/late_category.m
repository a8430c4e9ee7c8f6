// A plug-in that overrides every method that the runtime may have cached or learned to skip.
#include "family.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@protocol Late
@end

@interface Base (Late) <Late>
@end
@implementation Base (Late)
+ (id)allocWithZone:(struct _NSZone *)zone {
    printf("alloc ");
    return [super allocWithZone:zone];
}
- (id)init {
    printf("init ");
    return [super init];
}
- (id)retain {
    printf("retain ");
    return [super retain];
}
// NOLINTNEXTLINE(objc-dealloc-in-category): that is what is tested
- (void)dealloc {
    printf("dealloc ");
    [super dealloc];
}
- (const char *)name {
    return "late";
}
- (void)added {
}
@end
