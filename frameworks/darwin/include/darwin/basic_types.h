// The part of <MacTypes.h> that comes with Foundation and CoreFoundation. It leaves out names such as Point and Size,
// which programs written for Linux use for their own types.
#ifndef RUSSET_DARWIN_BASIC_TYPES_H
#define RUSSET_DARWIN_BASIC_TYPES_H

#include <AvailabilityMacros.h>
#include <TargetConditionals.h>
#include <darwin/attributes.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef unsigned char UInt8;
typedef signed char SInt8;
typedef unsigned short UInt16;
typedef short SInt16;
typedef unsigned int UInt32;
typedef int SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

typedef unsigned char Boolean;
typedef UInt8 Byte;
typedef SInt8 SignedByte;
typedef unsigned long ByteCount;
typedef unsigned long ByteOffset;
typedef unsigned long ItemCount;
typedef UInt32 OptionBits;

typedef SInt16 OSErr;
typedef SInt32 OSStatus;
typedef UInt32 FourCharCode;
typedef FourCharCode OSType;
typedef FourCharCode ResType;

typedef UInt8 UTF8Char;
typedef UInt16 UTF16Char;
typedef UInt32 UTF32Char;
typedef UInt16 UniChar;
typedef UInt32 UnicodeScalarValue;
typedef unsigned long UniCharCount;
typedef SInt16 ScriptCode;
typedef SInt16 LangCode;
typedef SInt16 RegionCode;

// Pascal strings, whose first byte is their length.
typedef unsigned char Str255[256];
typedef unsigned char *StringPtr;
typedef const unsigned char *ConstStringPtr;
typedef const unsigned char *ConstStr255Param;

enum { noErr = 0 };
enum { kNilOptions = 0 };

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

#endif
