#include "family.h"

@implementation Derived (Second)
+ (void)load {
    puts("load Second");
}
+ (const char *)second {
    return "second";
}
@end
