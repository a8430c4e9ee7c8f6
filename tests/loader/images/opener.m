// A plug-in whose +load opens another.
#include "family.h"

#include <dlfcn.h>

@interface Opener : NSObject
@end
@implementation Opener
+ (void)load {
    puts("opening");
    if (!dlopen("../libfamily.so", RTLD_NOW)) puts(dlerror());
    printf("opened %s\n", [objc_getClass("Derived") second]);
}
@end
