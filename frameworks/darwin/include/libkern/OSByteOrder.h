// Changing the order of a number's bytes. Both of Russet's processors are little-endian.
#ifndef _OS_OSBYTEORDER_H
#define _OS_OSBYTEORDER_H

#include <darwin/linkage.h>
#include <stdint.h>

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };

_DARWIN_INLINE int32_t OSHostByteOrder(void) { return OSLittleEndian; }

#define OSSwapInt16(value) ((uint16_t)__builtin_bswap16(value))
#define OSSwapConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToBigInt16(value) OSSwapInt16(value)
#define OSSwapHostToBigConstInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapHostToLittleConstInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostConstInt16(value) ((uint16_t)(value))

#define OSSwapInt32(value) ((uint32_t)__builtin_bswap32(value))
#define OSSwapConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToBigInt32(value) OSSwapInt32(value)
#define OSSwapHostToBigConstInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapHostToLittleConstInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostConstInt32(value) ((uint32_t)(value))

#define OSSwapInt64(value) ((uint64_t)__builtin_bswap64(value))
#define OSSwapConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToBigInt64(value) OSSwapInt64(value)
#define OSSwapHostToBigConstInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapHostToLittleConstInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostConstInt64(value) ((uint64_t)(value))

// OSReadBigInt32, OSWriteLittleInt16, OSReadSwapInt64 and so on. The address need not be aligned.
#define _OS_ACCESSORS(order, bits, convert)                                                                            \
    _DARWIN_INLINE uint##bits##_t OSRead##order##Int##bits(const volatile void *base, uintptr_t offset) {              \
        uint##bits##_t value;                                                                                          \
        __builtin_memcpy(&value, (const char *)base + offset, sizeof value);                                           \
        return convert##bits(value);                                                                                   \
    }                                                                                                                  \
    _DARWIN_INLINE void OSWrite##order##Int##bits(volatile void *base, uintptr_t offset, uint##bits##_t value) {       \
        value = convert##bits(value);                                                                                  \
        __builtin_memcpy((char *)base + offset, &value, sizeof value);                                                 \
    }
#define _OS_ACCESSORS_OF_EACH_SIZE(order, convert)                                                                     \
    _OS_ACCESSORS(order, 16, convert) _OS_ACCESSORS(order, 32, convert) _OS_ACCESSORS(order, 64, convert)

_OS_ACCESSORS_OF_EACH_SIZE(Big, OSSwapInt)
_OS_ACCESSORS_OF_EACH_SIZE(Little, OSSwapHostToLittleInt)
_OS_ACCESSORS_OF_EACH_SIZE(Swap, OSSwapInt)

#endif
