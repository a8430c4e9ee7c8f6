// Encodings, percent escapes and files. Base raises where a Mac gives NULL, and often fails without setting an error.
#include "reader.h"

NSString *const NSStringEncodingDetectionSuggestedEncodingsKey = @"SuggestedEncodings";
NSString *const NSStringEncodingDetectionDisallowedEncodingsKey = @"DisallowedEncodings";
NSString *const NSStringEncodingDetectionUseOnlySuggestedEncodingsKey = @"UseOnlySuggestedEncodings";
NSString *const NSStringEncodingDetectionAllowLossyKey = @"AllowLossy";

// How many zero bytes end a C string.
static NSUInteger unit_size(NSStringEncoding encoding) {
    switch (encoding) {
    case NSUTF16StringEncoding:
    case NSUTF16BigEndianStringEncoding:
    case NSUTF16LittleEndianStringEncoding: return 2;
    case NSUTF32StringEncoding:
    case NSUTF32BigEndianStringEncoding:
    case NSUTF32LittleEndianStringEncoding: return 4;
    default: return 1;
    }
}

// The string's bytes with no byte order mark, or nil.
static NSData *unmarked(NSString *string, NSStringEncoding encoding) {
    if (encoding == NSUTF16StringEncoding) encoding = NSUTF16LittleEndianStringEncoding;
    if (encoding == NSUTF32StringEncoding) encoding = NSUTF32LittleEndianStringEncoding;
    return [string dataUsingEncoding:encoding allowLossyConversion:NO];
}

static int hex_value(char digit) { return isdigit(digit) ? digit - '0' : tolower(digit) - 'a' + 10; }

// What a file's byte order mark names, or else UTF-8.
static NSStringEncoding marked_encoding(NSData *data) {
    const char *bytes = data.bytes;
    if (data.length >= 4 && (!memcmp(bytes, "\xFF\xFE\0\0", 4) || !memcmp(bytes, "\0\0\xFE\xFF", 4)))
        return NSUTF32StringEncoding;
    if (data.length >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2)))
        return NSUTF16StringEncoding;
    return NSUTF8StringEncoding;
}

// An encoding of 0 asks for the file's own, which goes to *used.
static id init_with_contents(NSString *self, NSData *data, NSDictionary *place, NSStringEncoding encoding,
                             NSStringEncoding *used, NSError **error) {
    if (!data) return [self release], nil;
    NSStringEncoding chosen = encoding ?: marked_encoding(data);
    self = [self initWithData:data encoding:chosen];
    if (self && used) *used = chosen;
    NSInteger code = encoding ? NSFileReadInapplicableStringEncodingError : NSFileReadUnknownStringEncodingError;
    if (!self && error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:place];
    return self;
}

static id init_with_file(NSString *self, NSString *path, NSStringEncoding encoding, NSStringEncoding *used,
                         NSError **error) {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    return init_with_contents(self, data, data ? @{NSFilePathErrorKey : path} : nil, encoding, used, error);
}

static id init_with_url(NSString *self, NSURL *url, NSStringEncoding encoding, NSStringEncoding *used,
                        NSError **error) {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    return init_with_contents(self, data, data ? @{NSURLErrorKey : url} : nil, encoding, used, error);
}

@implementation NSString (RussetEncodings)

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)converted
                      usedLossyConversion:(BOOL *)lossy {
    NSMutableArray *tried =
        [NSMutableArray arrayWithArray:options[NSStringEncodingDetectionSuggestedEncodingsKey] ?: @[]];
    if (![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] boolValue])
        [tried addObjectsFromArray:@[
            @(marked_encoding(data)), @(NSWindowsCP1252StringEncoding), @(NSMacOSRomanStringEncoding)
        ]];
    [tried removeObjectsInArray:options[NSStringEncodingDetectionDisallowedEncodingsKey] ?: @[]];
    if (lossy) *lossy = NO;
    for (NSNumber *encoding in tried) {
        NSString *string = [[[NSString alloc] initWithData:data encoding:encoding.unsignedIntValue] autorelease];
        if (converted) *converted = string;
        if (string) return encoding.unsignedIntValue;
    }
    return 0;
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
    if (encoding == NSUTF8StringEncoding) return self.UTF8String;
    NSMutableData *data = [[unmarked(self, encoding) mutableCopy] autorelease];
    [data increaseLengthBy:unit_size(encoding)];
    return data.bytes;
}

- (const char *)UTF8String {
    NSMutableData *data = [[unmarked(self, NSUTF8StringEncoding) mutableCopy] autorelease];
    [data increaseLengthBy:1];
    return data.bytes;
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)room encoding:(NSStringEncoding)encoding {
    NSUInteger ending = unit_size(encoding);
    if (!buffer || room < ending) return NO;
    @autoreleasepool {
        NSData *data = unmarked(self, encoding);
        NSUInteger size = MIN(data.length, room - room % ending - ending);
        [data getBytes:buffer length:size];
        memset(buffer + size, 0, ending);
        return data && size == data.length;
    }
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    @autoreleasepool {
        return unmarked(self, encoding).length;
    }
}

// The encodings that shift between character sets are the longest: an escape may come before each character.
- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    switch (encoding) {
    case NSASCIIStringEncoding:
    case NSISOLatin1StringEncoding:
    case NSISOLatin2StringEncoding:
    case NSMacOSRomanStringEncoding:
    case NSWindowsCP1252StringEncoding: return self.length;
    case NSUTF8StringEncoding: return self.length * 3;
    default: return self.length * (unit_size(encoding) > 1 ? unit_size(encoding) : 8);
    }
}

- (NSStringEncoding)fastestEncoding {
    return [self canBeConvertedToEncoding:NSASCIIStringEncoding] ? NSASCIIStringEncoding : NSUnicodeStringEncoding;
}

- (NSString *)stringByRemovingPercentEncoding {
    NSMutableData *data = [[unmarked(self, NSUTF8StringEncoding) mutableCopy] autorelease];
    if (!data) return nil;
    char *bytes = data.mutableBytes;
    NSUInteger length = data.length, size = 0;
    for (NSUInteger i = 0; i < length; i++) {
        char byte = bytes[i];
        if (byte == '%') {
            if (length - i < 3 || !isxdigit(bytes[i + 1]) || !isxdigit(bytes[i + 2])) return nil;
            byte = (char)(hex_value(bytes[i + 1]) * 16 + hex_value(bytes[i + 2]));
            i += 2;
        }
        bytes[size++] = byte;
    }
    return [[[NSString alloc] initWithBytes:bytes length:size encoding:NSUTF8StringEncoding] autorelease];
}

// Only the characters that need escapes are put into the encoding, each one by itself.
- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
    NSMutableString *result = [NSMutableString string];
    struct reader reader;
    reader_open(&reader, self, self.length);
    for (NSUInteger i = 0, size; i < reader.end; i += size) {
        @autoreleasepool {
            UChar32 point = reader_point_at(&reader, i);
            size = U16_LENGTH(point);
            NSString *character = [self substringWithRange:NSMakeRange(i, size)];
            if (point > ' ' && point < 0x7F && !strchr("\"#%<>[\\]^`{|}", point)) {
                [result appendString:character];
                continue;
            }
            NSData *data = [character dataUsingEncoding:encoding];
            if (!data) return nil;
            for (NSUInteger j = 0; j < data.length; j++)
                [result appendFormat:@"%%%02X", ((const uint8_t *)data.bytes)[j]];
        }
    }
    return result;
}

- (id)initWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
    return init_with_file(self, path, encoding, NULL, error);
}

- (id)initWithContentsOfFile:(NSString *)path usedEncoding:(NSStringEncoding *)used error:(NSError **)error {
    return init_with_file(self, path, 0, used, error);
}

- (id)initWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
    return init_with_url(self, url, encoding, NULL, error);
}

- (id)initWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)used error:(NSError **)error {
    return init_with_url(self, url, 0, used, error);
}

@end
