// NSObject, and the protocols behind copy properties and for-in loops.
#ifndef RUSSET_FOUNDATION_NSOBJECT_H
#define RUSSET_FOUNDATION_NSOBJECT_H

#include <Foundation/NSObjCRuntime.h>
#include <objc/NSObject.h>

/// Zones are ignored.
typedef struct _NSZone NSZone;

#ifdef __OBJC__

/// What -copy sends. The caller owns the result.
@protocol NSCopying
- (id)copyWithZone:(NSZone *)zone;
@end

/// What -mutableCopy sends. The caller owns the result.
@protocol NSMutableCopying
- (id)mutableCopyWithZone:(NSZone *)zone;
@end

/// A for-in loop's place in its collection. It starts zeroed.
typedef struct {
    unsigned long state;
    id __unsafe_unretained *itemsPtr;
    unsigned long *mutationsPtr;
    unsigned long extra[5];
} NSFastEnumerationState;

/// What a for-in loop sends: point itemsPtr at the next objects and return how many they are, or 0 at the end.
@protocol NSFastEnumeration
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)capacity;
@end

#endif

#endif
