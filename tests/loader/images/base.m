#include "family.h"

@implementation Base
+ (void)load {
    puts("load Base");
}
- (const char *)name {
    return "base";
}
@end
