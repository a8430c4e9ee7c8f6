// Points, sizes, rectangles, ranges and insets in keyed archives, under the keys that Apple's archives have. Base
// writes them as structs, which a keyed archiver refuses.
#include "remedies.h"

#include <locale.h>

enum { POINT = 1, SIZE, RECT, RANGE, INSETS = 12 };

static bool has_type(NSValue *value, const char *type) { return strcmp(value.objCType, type) == 0; }

static NSString *pair(double first, double second) {
    return [NSString stringWithFormat:@"{%.17g, %.17g}", first, second];
}

// Reads the numbers of a text such as {{1, 2}, {3, 4}}.
static void read_numbers(NSCoder *coder, NSString *key, double *numbers, int count) {
    NSString *text = [coder decodeObjectForKey:key];
    NSCharacterSet *braces = [NSCharacterSet characterSetWithCharactersInString:@"{} "];
    NSArray *parts = [text isKindOfClass:[NSString class]] ? [text componentsSeparatedByString:@","] : nil;
    if (parts.count != (NSUInteger)count)
        [NSException raise:NSInvalidUnarchiveOperationException format:@"%@ must be %d numbers: %@", key, count, text];
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    for (int i = 0; i < count; i++)
        numbers[i] = strtod_l([parts[i] stringByTrimmingCharactersInSet:braces].UTF8String, NULL, plain);
    freelocale(plain);
}

static int encode_fields(NSValue *value, NSCoder *coder) {
    if (has_type(value, @encode(NSPoint))) {
        [coder encodeObject:pair(value.pointValue.x, value.pointValue.y) forKey:@"NS.pointval"];
        return POINT;
    }
    if (has_type(value, @encode(NSSize))) {
        [coder encodeObject:pair(value.sizeValue.width, value.sizeValue.height) forKey:@"NS.sizeval"];
        return SIZE;
    }
    if (has_type(value, @encode(NSRect))) {
        NSRect rect = value.rectValue;
        NSString *origin = pair(rect.origin.x, rect.origin.y), *size = pair(rect.size.width, rect.size.height);
        [coder encodeObject:[NSString stringWithFormat:@"{%@, %@}", origin, size] forKey:@"NS.rectval"];
        return RECT;
    }
    if (has_type(value, @encode(NSRange))) {
        [coder encodeObject:@(value.rangeValue.location) forKey:@"NS.rangeval.location"];
        [coder encodeObject:@(value.rangeValue.length) forKey:@"NS.rangeval.length"];
        return RANGE;
    }
    if (!has_type(value, @encode(NSEdgeInsets))) return 0;
    NSEdgeInsets insets = value.edgeInsetsValue;
    [coder encodeDouble:insets.top forKey:@"NS.edgeval.top"];
    [coder encodeDouble:insets.left forKey:@"NS.edgeval.left"];
    [coder encodeDouble:insets.bottom forKey:@"NS.edgeval.bottom"];
    [coder encodeDouble:insets.right forKey:@"NS.edgeval.right"];
    return INSETS;
}

// Returns false for the values and coders that Base's own method serves.
bool remedy_encode_keyed_value(NSValue *value, NSCoder *coder) {
    int kind = coder.allowsKeyedCoding ? encode_fields(value, coder) : 0;
    if (kind) [coder encodeInt:kind forKey:@"NS.special"];
    return kind;
}

// Returns nil for the same.
NSValue *remedy_decode_keyed_value(NSCoder *coder) {
    double n[4];
    switch (coder.allowsKeyedCoding ? [coder decodeIntForKey:@"NS.special"] : 0) {
    case POINT: read_numbers(coder, @"NS.pointval", n, 2); return [NSValue valueWithPoint:NSMakePoint(n[0], n[1])];
    case SIZE: read_numbers(coder, @"NS.sizeval", n, 2); return [NSValue valueWithSize:NSMakeSize(n[0], n[1])];
    case RECT:
        read_numbers(coder, @"NS.rectval", n, 4);
        return [NSValue valueWithRect:NSMakeRect(n[0], n[1], n[2], n[3])];
    case RANGE:
        return [NSValue valueWithRange:(NSRange){[[coder decodeObjectForKey:@"NS.rangeval.location"] unsignedLongValue],
                                                 [[coder decodeObjectForKey:@"NS.rangeval.length"] unsignedLongValue]}];
    case INSETS:
        return [NSValue valueWithEdgeInsets:NSEdgeInsetsMake([coder decodeDoubleForKey:@"NS.edgeval.top"],
                                                             [coder decodeDoubleForKey:@"NS.edgeval.left"],
                                                             [coder decodeDoubleForKey:@"NS.edgeval.bottom"],
                                                             [coder decodeDoubleForKey:@"NS.edgeval.right"])];
    default: return nil;
    }
}
