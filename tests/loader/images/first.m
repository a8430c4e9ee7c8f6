#include "family.h"

@implementation Base (First)
+ (void)load {
    puts("load First");
}
- (const char *)first {
    return "first";
}
@end
