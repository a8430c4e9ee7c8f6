// Owning an object through a plain pointer. The rest of CoreFoundation needs --foundation gnustep.
#ifndef RUSSET_FOUNDATION_NSBRIDGING_H
#define RUSSET_FOUNDATION_NSBRIDGING_H

#include <Foundation/NSObject.h>

typedef const void *CFTypeRef;

/// NULL is fatal in these two.
FOUNDATION_EXPORT CFTypeRef CFRetain(CFTypeRef object);
FOUNDATION_EXPORT void CFRelease(CFTypeRef __attribute__((cf_consumed)) object);

#ifdef __OBJC__

/// Gives the caller a reference to release with CFRelease or CFBridgingRelease.
FOUNDATION_EXPORT CFTypeRef CFBridgingRetain(id object) __attribute__((cf_returns_retained));

/// Hands the caller's reference to ARC, or without ARC to the autorelease pool.
#if __has_feature(objc_arc)
NS_INLINE id CFBridgingRelease(CFTypeRef __attribute__((cf_consumed)) object) { return (__bridge_transfer id)object; }
#else
NS_INLINE id CFBridgingRelease(CFTypeRef __attribute__((cf_consumed)) object) { return [(id)object autorelease]; }
#endif

#endif

#endif
