// Data.
#include "bridge.h"

// Bytes that belong to the caller's allocator.
@interface RussetCFBorrowedData : NSData {
  @public
    const void *start;
    NSUInteger size;
    id owner;
}
@end

@implementation RussetCFBorrowedData

- (const void *)bytes {
    return start;
}

- (NSUInteger)length {
    return size;
}

// A copy may outlive bytes that the caller frees itself.
- (id)copyWithZone:(NSZone *)zone {
    return [[NSData alloc] initWithBytes:start length:size];
}

- (void)dealloc {
    [owner release];
    [super dealloc];
}

@end

DEFINE_TYPE_ID(Data)

CFDataRef CFDataCreate(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length) {
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    return (CFDataRef)[[NSData alloc] initWithBytes:bytes length:length];
}

CFDataRef CFDataCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                      CFAllocatorRef deallocator) {
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    RussetCFBorrowedData *data = [RussetCFBorrowedData alloc];
    data->start = bytes;
    data->size = length;
    data->owner = cf_buffer_owner_create(bytes, deallocator);
    return (CFDataRef)data;
}

CFDataRef CFDataCreateCopy(CFAllocatorRef allocator, CFDataRef data) {
    return CFDataCreate(allocator, CFDataGetBytePtr(data), CFDataGetLength(data));
}

CFMutableDataRef CFDataCreateMutable(CFAllocatorRef allocator, CFIndex capacity) {
    return (CFMutableDataRef)[NSMutableData new];
}

CFMutableDataRef CFDataCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFDataRef data) {
    return (CFMutableDataRef)[(NSData *)data mutableCopy];
}

CFIndex CFDataGetLength(CFDataRef data) { return (CFIndex)[(NSData *)data length]; }
const UInt8 *CFDataGetBytePtr(CFDataRef data) { return [(NSData *)data bytes]; }
UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef data) { return [(NSMutableData *)data mutableBytes]; }
void CFDataGetBytes(CFDataRef data, CFRange range, UInt8 *buffer) {
    [(NSData *)data getBytes:buffer range:ns_range(range)];
}

CFRange CFDataFind(CFDataRef data, CFDataRef sought, CFRange range, CFDataSearchFlags flags) {
    return cf_range([(NSData *)data rangeOfData:(NSData *)sought options:flags range:ns_range(range)]);
}

void CFDataSetLength(CFMutableDataRef data, CFIndex length) {
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    [(NSMutableData *)data setLength:length];
}

void CFDataIncreaseLength(CFMutableDataRef data, CFIndex extra) {
    REQUIRE_RANGE(CFRangeMake(CFDataGetLength(data), extra), LONG_MAX);
    [(NSMutableData *)data increaseLengthBy:extra];
}

void CFDataReplaceBytes(CFMutableDataRef data, CFRange range, const UInt8 *bytes, CFIndex length) {
    REQUIRE_RANGE(range, CFDataGetLength(data));
    // The new bytes may be the data's own, which are about to move.
    bool is_own = (uintptr_t)bytes - (uintptr_t)CFDataGetBytePtr(data) < (uintptr_t)CFDataGetLength(data);
    CFDataRef copy = is_own ? CFDataCreate(NULL, bytes, length) : NULL;
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    [(NSMutableData *)data replaceBytesInRange:ns_range(range)
                                     withBytes:copy ? CFDataGetBytePtr(copy) : bytes
                                        length:length];
    [(id)copy release];
}

void CFDataAppendBytes(CFMutableDataRef data, const UInt8 *bytes, CFIndex length) {
    CFDataReplaceBytes(data, CFRangeMake(CFDataGetLength(data), 0), bytes, length);
}

void CFDataDeleteBytes(CFMutableDataRef data, CFRange range) { CFDataReplaceBytes(data, range, NULL, 0); }
