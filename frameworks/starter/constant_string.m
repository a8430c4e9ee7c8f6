// The classes of @"...". The compiler lays out their instances, so the ivars here must not change. An instance may be
// in read-only memory.
#include "heap_string.h"
#include "misuse.h"

@implementation NSSimpleCString

- (instancetype)retain {
    return self;
}

- (oneway void)release {
}

- (instancetype)autorelease {
    return self;
}

- (NSUInteger)retainCount {
    return NSUIntegerMax;
}

- (BOOL)_tryRetain {
    return YES;
}

- (BOOL)_isDeallocating {
    return NO;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

#pragma mark By default, a literal is ASCII or else UTF-16

enum { HOLDS_UTF16 = 0x10 };

__attribute__((visibility("hidden")))
@interface __NSCFConstantString : NSSimpleCString {
    int _flags;
    const void *_characters;
    NSUInteger _length;
}
@end

// The compiler names the class by this symbol.
__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

@implementation __NSCFConstantString

- (NSUInteger)length {
    return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    REQUIRE_INDEX(index, _length);
    return _flags & HOLDS_UTF16 ? ((const unichar *)_characters)[index] : ((const unsigned char *)_characters)[index];
}

- (const char *)UTF8String {
    return _flags & HOLDS_UTF16 ? [super UTF8String] : _characters;
}

@end

#pragma mark Under -fno-constant-cfstrings, a literal is UTF-8

@implementation NSConstantString {
    const char *_bytes;
    unsigned _size;
}

// UTF-8 cannot be indexed, and the literal has no room for a cache, so its decoded form is an association. Threads that
// race here each make an equal string, and the atomic policy keeps the loser alive for whoever has read it.
static NSString *decoded(NSConstantString *literal) {
    static const char key;
    NSString *string = objc_getAssociatedObject(literal, &key);
    if (string) return string;

    SCOPED_TEXT(text);
    text_append_utf8(&text, literal->_bytes, literal->_size);
    string = [heap_string_create(&text) autorelease];
    objc_setAssociatedObject(literal, &key, string, OBJC_ASSOCIATION_RETAIN);
    return string;
}

- (NSUInteger)length {
    @autoreleasepool {
        return [decoded(self) length];
    }
}

- (unichar)characterAtIndex:(NSUInteger)index {
    @autoreleasepool {
        return [decoded(self) characterAtIndex:index];
    }
}

- (const char *)UTF8String {
    return _bytes;
}

@end
