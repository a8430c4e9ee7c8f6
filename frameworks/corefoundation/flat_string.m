// Strings that are a plain run of characters: those of CFSTR, and those that Base's classes cannot hold.
#include "text.h"

enum { HOLDS_UTF16 = 0x10 };

// The compiler lays out CFSTR's instances, so these ivars must not change.
@interface RussetCFFlatString : NSString {
  @public
    int flags;
    const void *characters; // ASCII, unless the flags say otherwise
    NSUInteger count;
}
@end

@implementation RussetCFFlatString

- (NSUInteger)length {
    return count;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    unichar unit;
    [self getCharacters:&unit range:NSMakeRange(index, 1)];
    return unit;
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
    cf_require_range("CFString", CFRangeMake((CFIndex)range.location, (CFIndex)range.length), (CFIndex)count);
    for (NSUInteger i = 0, from = range.location; i < range.length; i++, from++) {
        buffer[i] =
            flags & HOLDS_UTF16 ? ((const unichar *)characters)[from] : ((const unsigned char *)characters)[from];
    }
}

- (const char *)UTF8String {
    return flags & HOLDS_UTF16 ? [super UTF8String] : characters;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)dealloc {
    free((void *)characters);
    [super dealloc];
}

@end

@interface __NSCFConstantString : RussetCFFlatString
@end

// The compiler names the class by this symbol.
__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

@implementation __NSCFConstantString

- (NSUInteger)retainCount {
    return NSUIntegerMax;
}

- (BOOL)allowsWeakReference {
    return YES;
}

- (BOOL)retainWeakReference {
    return YES;
}

- (oneway void)release {
}

- (instancetype)retain {
    return self;
}

- (instancetype)autorelease {
    return self;
}

@end

NSString *text_with_units(const UniChar *units, CFIndex length) {
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    if (!length) return @"";
    NSString *string =
        units[0] == 0xFEFF || units[0] == 0xFFFE ? nil : [NSString stringWithCharacters:units length:length];
    if (string) return string;

    RussetCFFlatString *flat = [RussetCFFlatString alloc];
    flat->flags = HOLDS_UTF16;
    flat->characters = memcpy(cf_resize(NULL, length, sizeof *units), units, length * sizeof *units);
    flat->count = length;
    return [flat autorelease];
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string) {
    RussetCFFlatString *flat = (id)string;
    return [flat isKindOfClass:[__NSCFConstantString class]] && flat->flags & HOLDS_UTF16 ? flat->characters : NULL;
}

const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding) {
    NSString *constant = (NSString *)string;
    bool is_constant = [constant isKindOfClass:[__NSCFConstantString class]]
                           ? !CFStringGetCharactersPtr(string)
                           : [constant isKindOfClass:[NSString constantStringClass]];
    if (!is_constant) return NULL;
    const char *text = [constant UTF8String];
    switch (encoding) {
    case kCFStringEncodingUTF8: return text;
    case kCFStringEncodingASCII:
    case kCFStringEncodingMacRoman:
    case kCFStringEncodingISOLatin1:
    case kCFStringEncodingWindowsLatin1: return strlen(text) == [constant length] ? text : NULL;
    default: return NULL;
    }
}
