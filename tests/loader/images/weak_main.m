// Uses a class that its library may lack at run time.
#import <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((weak_import))
@interface Base : NSObject
@end

@interface Orphan : Base
@end
@implementation Orphan
+ (void)load {
    puts("load Orphan");
}
+ (long double)weight {
    return 2;
}
@end

@interface OrphanChild : Orphan
@end
@implementation OrphanChild
@end

@implementation Base (Extra)
+ (void)load {
    puts("load Base(Extra)");
}
@end

@implementation OrphanChild (Extra)
+ (void)load {
    puts("load OrphanChild(Extra)");
}
@end

static int made(id object) {
    [object release];
    return object != nil;
}

static int listed(const char *prefix) {
    unsigned count = 0;
    int found = 0;
    Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++) found += strncmp(class_getName(classes[i]), prefix, strlen(prefix)) == 0;
    free((void *)classes);
    return found;
}

#define REPORT(name)                                                                                                   \
    printf(#name ": class %d, named %d, made %d\n", [name class] != Nil, objc_getClass(#name) != Nil,                  \
           made([name alloc]) + made([name allocWithZone:NULL]) + made([[name alloc] init]) + made([name new]))

int main(void) {
    REPORT(Base);
    REPORT(Orphan);
    REPORT(OrphanChild);
    printf("weight %d, listed %d\n", (int)[OrphanChild weight], listed("Orphan"));
    return 0;
}
