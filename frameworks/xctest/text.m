#import "text.h"

NSString *XCTText(const char *bytes) {
    return [NSString stringWithUTF8String:bytes]
               ?: [NSString stringWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

static bool is_high_half(unichar unit) { return (unit & 0xfc00) == 0xd800; }
static bool is_low_half(unichar unit) { return (unit & 0xfc00) == 0xdc00; }

const char *XCTBytes(NSString *text) {
    NSUInteger length = text.length;
    unichar *units = calloc(length + 1, sizeof *units);
    [text getCharacters:units range:NSMakeRange(0, length)];
    for (NSUInteger i = 0; i < length; i++) {
        if (is_high_half(units[i]) && is_low_half(units[i + 1]))
            i++;
        else if (!units[i] || is_high_half(units[i]) || is_low_half(units[i]))
            units[i] = '?';
    }
    __autoreleasing NSString *whole = [NSString stringWithCharacters:units length:length];
    free(units);
    return whole.UTF8String;
}
