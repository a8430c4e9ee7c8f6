// What Foundation's basic headers give a file that is not Objective-C: the same as the starter's do.
#ifndef RUSSET_GNUSTEP_PLAIN_C_H
#define RUSSET_GNUSTEP_PLAIN_C_H

#include <darwin/min_max.h>
#include <darwin/prelude.h>
#include <objc/objc.h>

#define NSINTEGER_DEFINED 1
#define NSIntegerMax LONG_MAX
#define NSIntegerMin LONG_MIN
#define NSUIntegerMax ULONG_MAX

typedef long NSInteger;
typedef unsigned long NSUInteger;
typedef struct _NSZone NSZone;
typedef struct _NSRange {
    NSUInteger location, length;
} NSRange;

static const NSInteger NSNotFound = NSIntegerMax;

NS_INLINE NSRange NSMakeRange(NSUInteger location, NSUInteger length) { return (NSRange){location, length}; }
NS_INLINE NSUInteger NSMaxRange(NSRange range) { return range.location + range.length; }

#endif
