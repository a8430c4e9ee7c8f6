// A run of indexes.
#ifndef RUSSET_FOUNDATION_NSRANGE_H
#define RUSSET_FOUNDATION_NSRANGE_H

#include <Foundation/NSObjCRuntime.h>

typedef struct _NSRange {
    NSUInteger location;
    NSUInteger length;
} NSRange;

/// The `length` indexes from `location` on.
NS_INLINE NSRange NSMakeRange(NSUInteger location, NSUInteger length) {
    NSRange range = {location, length};
    return range;
}

/// The first index after the range.
NS_INLINE NSUInteger NSMaxRange(NSRange range) { return range.location + range.length; }

#endif
