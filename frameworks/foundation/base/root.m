// What objc4 expects of NSObject and NSProxy, and what Base's NSObject expects of a GNU runtime.
#include "remedies.h"

@implementation NSObject (RussetRoot)

// Lets the runtime allocate without messaging +alloc, and skip NSObject's -init.
+ (void)_TrivialAllocInit {
}

// Says that the methods below use the runtime's count, so that adding them does not make counting custom.
- (void)_ARCCompliantRetainRelease {
}

// A class that overrides -retain or -release is asked these before it is weakly referenced.
- (BOOL)allowsWeakReference {
    return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
    return _objc_rootTryRetain(self);
}

// A class lives for good.
+ (BOOL)allowsWeakReference {
    return YES;
}

+ (BOOL)retainWeakReference {
    return YES;
}

@end

@implementation NSProxy (RussetRoot)

- (BOOL)allowsWeakReference {
    return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
    return _objc_rootTryRetain(self);
}

+ (BOOL)allowsWeakReference {
    return YES;
}

+ (BOOL)retainWeakReference {
    return YES;
}

@end

// Base's version copies the isa word too, and with it the retain count and the weak and association flags.
NSObject *NSCopyObject(NSObject *object, NSUInteger extra_bytes, NSZone *zone) {
    (void)zone;
    id copy = object_copy(object, extra_bytes);
    if (copy) GSDebugAllocationAdd(object_getClass(copy), copy);
    return copy;
}

// GNU's version searches the superclasses too.
BOOL remedy_class_conformsToProtocol(Class cls, Protocol *protocol) {
    for (; cls; cls = class_getSuperclass(cls))
        if (class_conformsToProtocol(cls, protocol)) return YES;
    return NO;
}
