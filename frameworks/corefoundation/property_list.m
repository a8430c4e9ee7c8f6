// Property lists.
#include "bridge.h"

// A list that is nested more deeply is taken to contain itself.
enum { MAX_DEPTH = 512 };

static bool is_valid(id list, CFPropertyListFormat format, int depth) {
    if (!list || depth > MAX_DEPTH) return false;
    switch (CFGetTypeID(list)) {
    case TYPE_String:
    case TYPE_Data: return true;
    case TYPE_Number:
    case TYPE_Boolean:
    case TYPE_Date: return format != kCFPropertyListOpenStepFormat;
    case TYPE_Array:
        for (id item in list) {
            if (!is_valid(item, format, depth + 1)) return false;
        }
        return true;
    case TYPE_Dictionary:
        for (id key in list) {
            if (CFGetTypeID(key) != TYPE_String || !is_valid([list objectForKey:key], format, depth + 1)) return false;
        }
        return true;
    default: return false;
    }
}

Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format) {
    return POOLED(is_valid((id)list, format, 0));
}

static id deep_copy(id list, CFOptionFlags mutability) {
    CFTypeID type = CFGetTypeID(list);
    id copy;
    if (type == TYPE_Array) {
        copy = [NSMutableArray array];
        for (id item in list) [copy addObject:deep_copy(item, mutability)];
    } else if (type == TYPE_Dictionary) {
        copy = [NSMutableDictionary dictionary];
        for (id key in list) [copy setObject:deep_copy([list objectForKey:key], mutability) forKey:key];
    } else {
        bool can_change = type == TYPE_String || type == TYPE_Data;
        return [can_change && mutability == kCFPropertyListMutableContainersAndLeaves ? [list mutableCopy] : [list copy]
            autorelease];
    }
    return mutability == kCFPropertyListImmutable ? [[copy copy] autorelease] : copy;
}

CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator, CFPropertyListRef list,
                                               CFOptionFlags mutability) {
    if (!CFPropertyListIsValid(list, kCFPropertyListBinaryFormat_v1_0)) return NULL;
    return CREATED(deep_copy((id)list, mutability));
}

static void report(CFErrorRef *error, CFIndex code, NSString *cause) {
    if (error)
        *error = CREATED([NSError errorWithDomain:NSCocoaErrorDomain
                                             code:code
                                         userInfo:@{NSLocalizedDescriptionKey : cause}]);
}

CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data, CFOptionFlags mutability,
                                               CFPropertyListFormat *format, CFErrorRef *error) {
    @autoreleasepool {
        NSPropertyListFormat found = 0;
        NSError *failure = nil;
        id list = [NSPropertyListSerialization propertyListWithData:(NSData *)data
                                                            options:mutability
                                                             format:&found
                                                              error:&failure];
        if (!list)
            report(error, kCFPropertyListReadCorruptError,
                   [failure localizedDescription] ?: @"The data is no property list");
        // Base's own format is an extension of OpenStep's.
        bool is_apples = found == NSPropertyListXMLFormat_v1_0 || found == NSPropertyListBinaryFormat_v1_0;
        if (list && format) *format = is_apples ? (CFPropertyListFormat)found : kCFPropertyListOpenStepFormat;
        return [list retain];
    }
}

CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list, CFPropertyListFormat format,
                                   CFOptionFlags options, CFErrorRef *error) {
    if (!CFPropertyListIsValid(list, format)) {
        report(error, kCFPropertyListWriteStreamError,
               @"The list holds an object that this format cannot, or a key that is no string, or itself");
        return NULL;
    }
    @autoreleasepool {
        NSError *failure = nil;
        NSData *data = [NSPropertyListSerialization dataWithPropertyList:(id)list
                                                                  format:(NSPropertyListFormat)format
                                                                 options:0
                                                                   error:&failure];
        if (!data)
            report(error, kCFPropertyListWriteStreamError, [failure localizedDescription] ?: @"The format is unknown");
        return (CFDataRef)[data retain];
    }
}
