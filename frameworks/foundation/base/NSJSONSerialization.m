// NSJSONSerialization's methods: encodings, streams and errors, around the parser and the writer.
#import "json.h"

locale_t json_locale(void) {
    static locale_t locale;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ locale = newlocale(LC_ALL_MASK, "C", 0); });
    return locale;
}

static id report(NSError **error, NSInteger code, NSString *problem) {
    NSDictionary *details = @{@"NSDebugDescription" : problem, NSLocalizedDescriptionKey : problem};
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return nil;
}

// JSON may be in five encodings. Its first character is ASCII or a byte order mark, which tells them apart.
static NSStringEncoding encoding_of(const uint8_t *bytes, size_t length) {
    if (length >= 4 && !bytes[0] && !bytes[1]) return NSUTF32BigEndianStringEncoding;
    if (length >= 4 && !bytes[2] && !bytes[3]) return NSUTF32LittleEndianStringEncoding;
    if (length >= 2 && (!bytes[0] || bytes[0] == 0xFE)) return NSUTF16BigEndianStringEncoding;
    if (length >= 2 && (!bytes[1] || bytes[0] == 0xFF)) return NSUTF16LittleEndianStringEncoding;
    return NSUTF8StringEncoding;
}

@implementation NSJSONSerialization

+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)options error:(NSError **)error {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"the JSON data is nil"];
    NSStringEncoding encoding = encoding_of(data.bytes, data.length);
    if (encoding != NSUTF8StringEncoding)
        data = [[[[NSString alloc] initWithData:data
                                       encoding:encoding] autorelease] dataUsingEncoding:NSUTF8StringEncoding];
    NSString *problem = @"The text is not Unicode.";
    id value = data ? json_read(data.bytes ?: "", data.length, options, &problem) : nil;
    return [value autorelease] ?: report(error, NSPropertyListReadCorruptError, problem);
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream options:(NSJSONReadingOptions)options error:(NSError **)error {
    NSMutableData *data = [NSMutableData data];
    uint8_t piece[4096];
    NSInteger count;
    while ((count = [stream read:piece maxLength:sizeof piece]) > 0) [data appendBytes:piece length:(NSUInteger)count];
    if (count == 0) return [self JSONObjectWithData:data options:options error:error];
    return report(error, NSPropertyListReadStreamError, @"The stream cannot be read.");
}

+ (BOOL)isValidJSONObject:(id)object {
    @autoreleasepool {
        NSString *problem;
        bool is_misuse;
        return json_write(object, 0, &problem, &is_misuse) != nil;
    }
}

+ (NSData *)dataWithJSONObject:(id)object options:(NSJSONWritingOptions)options error:(NSError **)error {
    NSString *problem = nil;
    bool is_misuse = false;
    NSData *data = json_write(object, options, &problem, &is_misuse);
    if (is_misuse) [NSException raise:NSInvalidArgumentException format:@"%@", problem];
    return data ?: report(error, NSPropertyListWriteStreamError, problem);
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
    NSData *data = [self dataWithJSONObject:object options:options error:error];
    for (NSUInteger done = 0; done < data.length;) {
        NSInteger count = [stream write:(const uint8_t *)data.bytes + done maxLength:data.length - done];
        if (count <= 0) return report(error, NSPropertyListWriteStreamError, @"The stream cannot be written."), 0;
        done += (NSUInteger)count;
    }
    return (NSInteger)data.length;
}

@end
