// Everything that a string can do with only -length and -characterAtIndex:. A string's size is not known at +alloc, so
// each initializer releases its receiver and returns another object.
#include "format.h"
#include "heap_string.h"
#include "misuse.h"

#include <string.h>

// These return a string that the caller owns.

static id create_with_characters(const unichar *characters, NSUInteger length) {
    SCOPED_TEXT(text);
    text_append_units(&text, characters, length);
    return heap_string_create(&text);
}

static id create_with_utf8(const char *bytes) {
    SCOPED_TEXT(text);
    return text_append_utf8(&text, bytes, strlen(bytes)) ? heap_string_create(&text) : nil;
}

static id create_with_strings(NSString *first, NSString *second) {
    SCOPED_TEXT(text);
    format_append_string(&text, first);
    format_append_string(&text, second);
    return heap_string_create(&text);
}

static id create_with_format(NSString *prefix, NSString *format, va_list arguments) {
    SCOPED_TEXT(text);
    format_append_string(&text, prefix);
    format_append(&text, format, arguments);
    return heap_string_create(&text);
}

@implementation NSString

#pragma mark Making strings

+ (instancetype)string {
    return @"";
}

+ (instancetype)stringWithString:(NSString *)string {
    REQUIRE_ARGUMENT(string);
    return [create_with_strings(string, nil) autorelease];
}

+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length {
    if (length) REQUIRE_ARGUMENT(characters);
    return [create_with_characters(characters, length) autorelease];
}

+ (instancetype)stringWithUTF8String:(const char *)bytes {
    REQUIRE_ARGUMENT(bytes);
    return [create_with_utf8(bytes) autorelease];
}

+ (instancetype)stringWithFormat:(NSString *)format, ... {
    REQUIRE_ARGUMENT(format);
    va_list arguments;
    va_start(arguments, format);
    id string = create_with_format(nil, format, arguments);
    va_end(arguments);
    return [string autorelease];
}

- (instancetype)init {
    if ([self class] != [NSString class]) return [super init];
    [self release];
    return @"";
}

- (instancetype)initWithString:(NSString *)string {
    REQUIRE_ARGUMENT(string);
    [self release];
    return create_with_strings(string, nil);
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
    if (length) REQUIRE_ARGUMENT(characters);
    [self release];
    return create_with_characters(characters, length);
}

- (instancetype)initWithUTF8String:(const char *)bytes {
    REQUIRE_ARGUMENT(bytes);
    [self release];
    return create_with_utf8(bytes);
}

- (instancetype)initWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    self = [self initWithFormat:format arguments:arguments];
    va_end(arguments);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
    REQUIRE_ARGUMENT(format);
    [self release];
    return create_with_format(nil, format, arguments);
}

- (NSString *)stringByAppendingString:(NSString *)string {
    REQUIRE_ARGUMENT(string);
    return [create_with_strings(self, string) autorelease];
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
    REQUIRE_ARGUMENT(format);
    va_list arguments;
    va_start(arguments, format);
    id string = create_with_format(self, format, arguments);
    va_end(arguments);
    return [string autorelease];
}

// A subclass may be mutable, so this is a real copy.
- (id)copyWithZone:(NSZone *)zone {
    return create_with_strings(self, nil);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    REQUIRE_GNUSTEP(NSMutableString);
}

#pragma mark Reading strings

- (NSUInteger)length {
    REQUIRE_OVERRIDE(NSString);
}

- (unichar)characterAtIndex:(NSUInteger)index {
    REQUIRE_OVERRIDE(NSString);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
    NSUInteger length = [self length];
    if (range.location > length || range.length > length - range.location)
        MISUSE("{%lu, %lu} is out of range; there are %lu", range.location, range.length, length);
    for (NSUInteger i = 0; i < range.length; i++) buffer[i] = [self characterAtIndex:range.location + i];
}

- (const char *)UTF8String {
    return [[create_with_strings(self, nil) autorelease] UTF8String];
}

- (NSString *)description {
    return self;
}

#pragma mark Comparing strings

- (BOOL)isEqualToString:(NSString *)string {
    if (string == self) return YES;
    NSUInteger length = [self length];
    if (!string || [string length] != length) return NO;
    for (NSUInteger i = 0; i < length; i++)
        if ([self characterAtIndex:i] != [string characterAtIndex:i]) return NO;
    return YES;
}

- (BOOL)isEqual:(id)object {
    return [object isKindOfClass:[NSString class]] && [self isEqualToString:object];
}

// FNV-1a over the units, so that equal strings agree however they are stored.
- (NSUInteger)hash {
    NSUInteger hash = 0xcbf29ce484222325;
    for (NSUInteger i = 0, length = [self length]; i < length; i++)
        hash = (hash ^ [self characterAtIndex:i]) * 0x100000001b3;
    return hash;
}

@end
