// The types that Apple's C interfaces are written with.
#ifndef __MACTYPES__
#define __MACTYPES__

#include <darwin/basic_types.h>

typedef char *Ptr;
typedef Ptr *Handle;
typedef long Size;
typedef void *LogicalAddress;
typedef const void *ConstLogicalAddress;
typedef UInt8 *BytePtr;
typedef UniChar *UniCharPtr;
typedef OSType *OSTypePtr;
typedef long (*ProcPtr)(void);
typedef SInt32 Duration;
typedef unsigned char Style;

// Fixed-point numbers, with 16 and 30 bits after the point.
typedef SInt32 Fixed;
typedef UInt32 UnsignedFixed;
typedef SInt32 Fract;

typedef unsigned char Str15[16];
typedef unsigned char Str31[32];
typedef unsigned char Str63[64];

typedef struct Point {
    short v, h;
} Point;

typedef struct Rect {
    short top, left, bottom, right;
} Rect;

typedef struct UnsignedWide {
    UInt32 lo, hi;
} UnsignedWide;
typedef UnsignedWide AbsoluteTime;

enum { kVariableLengthArray = 1 };
enum { kUnknownType = 0x3F3F3F3F };
#define kInvalidID 0

#endif
