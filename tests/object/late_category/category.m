// Gives the class named by TARGET the one method named by a macro, so that no other override hides a stale shortcut.
#include <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdio.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"

#ifndef TARGET
#define TARGET Plain
#endif

@interface Plain : NSObject
@end

@implementation TARGET (Late)
#if defined(WITH_alloc)
+ (instancetype)alloc {
    puts("alloc");
    return _objc_rootAllocWithZone(self, NULL);
}
#elif defined(WITH_init)
- (instancetype)init {
    puts("init");
    return self;
}
#elif defined(WITH_release)
- (oneway void)release {
    puts("release");
    _objc_rootRelease(self);
}
#else
- (void)dealloc { // NOLINT(objc-dealloc-in-category)
    puts("dealloc");
    _objc_rootDealloc(self);
}
#endif
@end
