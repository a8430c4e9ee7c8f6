// Stands before Base's readers and writers of property lists, so that what cannot be read or written is an NSError.
#import <Foundation/Foundation.h>

#include "plist.h"

@interface NSPropertyListSerialization (Base)
+ (id)_readData:(NSData *)data
        options:(NSUInteger)options
         format:(NSPropertyListFormat *)format
          error:(NSError **)error;
+ (NSData *)_writeList:(id)list format:(NSPropertyListFormat)format options:(NSUInteger)options error:(NSError **)error;
@end

@implementation RussetArchiveReference

+ (id)referenceTo:(uint32_t)index {
    RussetArchiveReference *reference = [[self new] autorelease];
    reference->_index = index;
    return reference;
}

- (id)objectForKey:(NSString *)key {
    return [key isEqual:@"CF$UID"] ? @(_index) : nil;
}

- (BOOL)isEqual:(RussetArchiveReference *)other {
    return [other isKindOfClass:RussetArchiveReference.class] && other.index == _index;
}

- (NSUInteger)hash {
    return _index;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<reference to object %u>", _index];
}

@end

static id refuse(NSInteger code, NSString *reason, NSError **error) {
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                     code:code
                                 userInfo:@{NSLocalizedDescriptionKey : reason, NSDebugDescriptionErrorKey : reason}];
    return nil;
}

// Why this is no property list, or nil if it is one.
static NSString *flaw_in(id value, bool has_scalars, int depth) {
    if ([value isKindOfClass:NSString.class] || [value isKindOfClass:NSData.class]) return nil;
    if (has_scalars && ([value isKindOfClass:NSNumber.class] || [value isKindOfClass:NSDate.class])) return nil;
    if (has_scalars && [value isKindOfClass:RussetArchiveReference.class]) return nil;
    bool is_dictionary = [value isKindOfClass:NSDictionary.class];
    if (!is_dictionary && ![value isKindOfClass:NSArray.class])
        return [NSString stringWithFormat:@"A property list of this format cannot hold %@", [value class]];
    if (depth == PLIST_DEPTH_LIMIT) return PLIST_TOO_DEEP;
    for (id member in value) {
        if (is_dictionary && ![member isKindOfClass:NSString.class])
            return [NSString stringWithFormat:@"The key %@ is not a string", member];
        NSString *flaw = flaw_in(is_dictionary ? [value objectForKey:member] : member, has_scalars, depth + 1);
        if (flaw) return flaw;
    }
    return nil;
}

// Text that starts with a byte order mark becomes UTF-8 without one.
static NSData *without_mark(NSData *data) {
    const char *bytes = data.bytes;
    if (data.length < 3) return data;
    if (!memcmp(bytes, "\xEF\xBB\xBF", 3)) return [data subdataWithRange:NSMakeRange(3, data.length - 3)];
    if (memcmp(bytes, "\xFF\xFE", 2) != 0 && memcmp(bytes, "\xFE\xFF", 2) != 0) return data;
    NSString *text = [[[NSString alloc] initWithData:data encoding:NSUTF16StringEncoding] autorelease];
    return [text dataUsingEncoding:NSUTF8StringEncoding] ?: data;
}

@implementation NSPropertyListSerialization (RussetChecks)

+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format {
    return !flaw_in(list, format != NSPropertyListOpenStepFormat, 0);
}

+ (NSData *)dataWithPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(NSError **)error {
    // GNUstep's text formats write any object, as its description.
    bool is_strict = format == NSPropertyListXMLFormat_v1_0 || format == NSPropertyListBinaryFormat_v1_0;
    NSString *flaw = is_strict ? flaw_in(list, true, 0) : nil;
    @try {
        if (!flaw) return [self _writeList:list format:format options:options error:error];
    } @catch (NSException *exception) {
        flaw = exception.reason;
    }
    return refuse(NSPropertyListWriteStreamError, flaw, error);
}

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
    NSString *reason;
    @try {
        NSError *cause = nil;
        id list = [self _readData:without_mark(data) options:options format:format error:&cause];
        if (list) return list;
        reason = cause.localizedDescription;
    } @catch (NSException *exception) {
        reason = exception.reason;
    }
    return refuse(NSPropertyListReadCorruptError, reason ?: @"The data is not a property list", error);
}

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(NSError **)error {
    NSMutableData *data = [NSMutableData data];
    uint8_t buffer[4096];
    NSInteger count;
    while ((count = [stream read:buffer maxLength:sizeof buffer]) > 0) [data appendBytes:buffer length:count];
    if (count < 0) return refuse(NSPropertyListReadStreamError, @"The stream cannot be read", error);
    return [self propertyListWithData:data options:options format:format error:error];
}

+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error {
    NSData *data = [self dataWithPropertyList:list format:format options:options error:error];
    for (NSUInteger done = 0; done < data.length;) {
        NSInteger count = [stream write:(const uint8_t *)data.bytes + done maxLength:data.length - done];
        if (count <= 0) {
            refuse(NSPropertyListWriteStreamError, @"The stream takes no more", error);
            return 0;
        }
        done += count;
    }
    return (NSInteger)data.length;
}

@end

NSData *plist_file_data(id list, NSError **error) {
    return [NSPropertyListSerialization dataWithPropertyList:list
                                                      format:NSPropertyListXMLFormat_v1_0
                                                     options:0
                                                       error:error];
}

id plist_from_file_data(NSData *data, Class expected, NSError **error) {
    if (!data) return nil;
    id list = [NSPropertyListSerialization propertyListWithData:data
                                                        options:NSPropertyListMutableContainers
                                                         format:NULL
                                                          error:error];
    if (!list || [list isKindOfClass:expected]) return list;
    return refuse(NSFileReadCorruptFileError, [NSString stringWithFormat:@"The file holds no %@", expected], error);
}

#define FILE_METHODS(Collection, factory, initializer)                                                                 \
    @implementation Collection (RussetPropertyLists)                                                                   \
    +(id)factory : (NSURL *)url error : (NSError **)error {                                                            \
        return [[[self alloc] initWithContentsOfURL:url error:error] autorelease];                                     \
    }                                                                                                                  \
    -(id)initWithContentsOfURL : (NSURL *)url error : (NSError **)error {                                              \
        NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];                                       \
        id list = plist_from_file_data(data, Collection.class, error);                                                 \
        if (list) return [self initializer:list];                                                                      \
        [self release];                                                                                                \
        return nil;                                                                                                    \
    }                                                                                                                  \
    -(BOOL)writeToURL : (NSURL *)url error : (NSError **)error {                                                       \
        return [plist_file_data(self, error) writeToURL:url options:NSDataWritingAtomic error:error];                  \
    }                                                                                                                  \
    @end

FILE_METHODS(NSArray, arrayWithContentsOfURL, initWithArray)
FILE_METHODS(NSDictionary, dictionaryWithContentsOfURL, initWithDictionary)
