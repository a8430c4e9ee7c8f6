#include "family.h"

@implementation Derived
+ (void)load {
    puts("load Derived");
}
- (const char *)name {
    return [super name];
}
@end

void describe_family(void) {
    Derived *object = [Derived new];
    printf("%s %s %s\n", [object name], [object first], [Derived second]);
    [object release];
}
