// Quick routes for the ASCII strings that programs use as keys and sort. Base widens such strings to UTF-16 first.
// Each method gives the answer of NSString's general one, and leaves every other string to it.
#include "remedies.h"

// Base's private classes. A tiny string is a tagged pointer, which has seven bits for each character, from the top.
@interface GSTinyString : NSString
@end

@interface GSString : NSString {
  @public
    const uint8_t *_contents;
    unsigned _count;
}
@end

@interface GSCString : GSString
@end

extern char tiny_class __asm__("OBJC_CLASS_$_GSTinyString"), literal_class __asm__("OBJC_CLASS_$_NSConstantString"),
    inline_class __asm__("OBJC_CLASS_$_GSCInlineString"), buffer_class __asm__("OBJC_CLASS_$_GSCBufferString");

enum { TINY_MOST = 8, TINY_TAG = 4, TINY_LENGTH_SHIFT = 3, TINY_LENGTH_MASK = 31, TINY_FIRST_SHIFT = 57 };

static bool is_tiny(const void *object) { return ((uintptr_t)object & OBJC_SMALL_OBJECT_MASK) == TINY_TAG; }

static size_t tiny_length(id tiny) { return (uintptr_t)tiny >> TINY_LENGTH_SHIFT & TINY_LENGTH_MASK; }

static uint8_t tiny_character(id tiny, size_t index) {
    return index < TINY_MOST ? (uintptr_t)tiny >> (TINY_FIRST_SHIFT - 7 * index) & 0x7F : 0;
}

static bool tiny_equals_literal(id tiny, NSConstantString *literal) {
    if (tiny_length(tiny) != literal->nxcslen) return false;
    for (size_t i = 0; i < literal->nxcslen; i++)
        if (tiny_character(tiny, i) != (uint8_t)literal->nxcsptr[i]) return false;
    return true;
}

// A string's bytes. Those of a tiny string, which may have a NUL after its eight, are unpacked into `room`.
struct narrow {
    const uint8_t *bytes;
    size_t length;
    uint8_t room[TINY_MOST + 1];
};

static inline bool narrow_open(struct narrow *text, id string) {
    void *cls = object_getClass(string);
    if (cls == &inline_class || cls == &buffer_class) {
        text->bytes = ((GSString *)string)->_contents, text->length = ((GSString *)string)->_count;
    } else if (cls == &literal_class) {
        NSConstantString *literal = string;
        text->bytes = (const uint8_t *)literal->nxcsptr, text->length = literal->nxcslen;
    } else if (cls == &tiny_class) {
        text->bytes = text->room, text->length = tiny_length(string);
        for (size_t i = 0; i < text->length; i++) text->room[i] = tiny_character(string, i);
    } else {
        return false;
    }
    return true;
}

// Fails on meeting a character beyond ASCII, whose place in the order depends on how it decomposes.
static bool ascii_compare(id string, id other, NSComparisonResult *order) {
    struct narrow first, second;
    if (!narrow_open(&first, string) || !narrow_open(&second, other)) return false;
    for (size_t i = 0;; i++) {
        int a = i < first.length ? first.bytes[i] : -1, b = i < second.length ? second.bytes[i] : -1;
        if (a >= 0x80 || b >= 0x80) return false;
        if (a == b && a >= 0) continue;
        *order = (a > b) - (a < b);
        return true;
    }
}

// Base's hash multiplies by 33 and adds, for each byte of the UTF-16. It keeps 28 bits, and is never 0.
static uint32_t hash_add(uint32_t hash, uint8_t character) { return (hash * 33 + character) * 33; }

static NSUInteger hash_finish(uint32_t hash, size_t length) {
    enum { BITS = 0x0FFFFFFF };
    return length ? (hash & BITS ?: BITS) : BITS - 1;
}

@implementation GSTinyString (RussetASCII)

- (NSUInteger)hash {
    uint32_t hash = 0;
    for (size_t i = 0; i < tiny_length(self); i++) hash = hash_add(hash, tiny_character(self, i));
    return hash_finish(hash, tiny_length(self));
}

- (BOOL)isEqual:(id)other {
    if (is_tiny(other)) return self == other;
    if ((void *)object_getClass(other) == &literal_class) return tiny_equals_literal(self, other);
    return [super isEqual:other];
}

- (NSComparisonResult)compare:(NSString *)other {
    NSComparisonResult order;
    return ascii_compare(self, other, &order) ? order : [super compare:other];
}

@end

@implementation NSConstantString (RussetASCII)

- (NSUInteger)hash {
    uint32_t hash = 0;
    for (size_t i = 0; i < nxcslen; i++) {
        uint8_t byte = (uint8_t)nxcsptr[i];
        if (byte >= 0x80) return [super hash];
        hash = hash_add(hash, byte);
    }
    return hash_finish(hash, nxcslen);
}

- (NSComparisonResult)compare:(NSString *)other {
    NSComparisonResult order;
    return ascii_compare(self, other, &order) ? order : [super compare:other];
}

@end

@implementation GSCString (RussetASCII)

- (NSComparisonResult)compare:(NSString *)other {
    NSComparisonResult order;
    return ascii_compare(self, other, &order) ? order : [super compare:other];
}

@end
