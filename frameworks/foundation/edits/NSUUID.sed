# A random UUID has version 4 and the variant of RFC 4122. Base sets the wrong bits.
#: Source/NSUUID.m
280,281d
299,305c uuid[6] = (uuid[6] & 0x0F) | 0x40; uuid[8] = (uuid[8] & 0x3F) | 0x80;

# The bytes that make a UUID are only read.
#: include/Foundation/NSUUID.h
55s/gsuuid_t/const gsuuid_t/
