// Strings to bytes, and back.
#include "text.h"

// The size of a unit of the encodings whose byte order is not fixed, or 0.
static CFIndex unordered_width(CFStringEncoding encoding) {
    return encoding == kCFStringEncodingUTF16 ? 2 : encoding == kCFStringEncodingUTF32 ? 4 : 0;
}

static CFStringEncoding with_order(CFStringEncoding encoding, bool is_big) {
    if (encoding == kCFStringEncodingUTF16) return is_big ? kCFStringEncodingUTF16BE : kCFStringEncodingUTF16LE;
    if (encoding == kCFStringEncodingUTF32) return is_big ? kCFStringEncodingUTF32BE : kCFStringEncodingUTF32LE;
    return encoding;
}

// The marks of UTF-32. Those of UTF-16 are the start of the first and the end of the second.
static const UInt8 little_mark[] = {0xFF, 0xFE, 0, 0}, big_mark[] = {0, 0, 0xFE, 0xFF};

NSString *text_decode(const void *bytes, CFIndex length, CFStringEncoding encoding, bool is_external) {
    REQUIRE_RANGE(CFRangeMake(0, length), LONG_MAX);
    CFIndex width = unordered_width(encoding);
    bool says_little = width && length >= width && !memcmp(bytes, little_mark, width);
    bool says_big = width && length >= width && !memcmp(bytes, big_mark + 4 - width, width);
    CFIndex skipped = says_little || says_big ? width : 0;
    if (length == skipped) return @"";

    // With no mark, what comes from outside is big-endian, and what is in memory is in this machine's order.
    encoding = with_order(encoding, says_big || (is_external && !says_little));
    return [[[NSString alloc] initWithBytes:(const char *)bytes + skipped
                                     length:length - skipped
                                   encoding:CFStringConvertEncodingToNSStringEncoding(encoding)] autorelease];
}

NSData *text_encode(NSString *string, CFStringEncoding encoding) {
    encoding = with_order(encoding, false);
    if (encoding != kCFStringEncodingUTF16LE) {
        return [string dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding) allowLossyConversion:NO];
    }
    NSMutableData *units = [NSMutableData dataWithLength:[string length] * sizeof(unichar)];
    [string getCharacters:[units mutableBytes] range:NSMakeRange(0, [string length])];
    return units;
}

struct output {
    UInt8 *buffer; // NULL when only measuring
    CFIndex size, used;
};

static bool put(struct output *output, NSData *data) {
    CFIndex length = (CFIndex)[data length];
    if (!data || (output->buffer && length > output->size - output->used)) return false;
    if (output->buffer && length) memcpy(output->buffer + output->used, [data bytes], length);
    output->used += length;
    return true;
}

// Returns how many units went out. What does not go as a whole is halved, so a bad character costs little to find.
static CFIndex convert(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 loss,
                       struct output *output) {
    CFIndex end = range.location + range.length, half = range.length / 2;
    @autoreleasepool {
        // Each unit takes at least a byte.
        bool may_fit = !output->buffer || range.length <= output->size - output->used;
        NSData *data = may_fit ? text_encode(text_in_range(string, range), encoding) : nil;
        if (put(output, data)) return range.length;
        if (text_character_at(string, range.location, end).length >= range.length) {
            bool is_lost = loss && !text_encode(text_in_range(string, range), encoding);
            return is_lost && put(output, [NSData dataWithBytes:&loss length:1]) ? range.length : 0;
        }
    }
    half += text_character_at(string, range.location + half - 1, end).length - 1;
    CFIndex done = convert(string, CFRangeMake(range.location, half), encoding, loss, output);
    if (done < half) return done;
    return half + convert(string, CFRangeMake(range.location + half, range.length - half), encoding, loss, output);
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 lossByte,
                         Boolean isExternal, UInt8 *buffer, CFIndex size, CFIndex *used) {
    REQUIRE_RANGE(range, CFStringGetLength(string));
    struct output output = {buffer, size, 0};
    CFIndex mark = isExternal ? unordered_width(encoding) : 0, converted = 0;
    bool has_room = !mark || POOLED(put(&output, [NSData dataWithBytes:little_mark length:mark]));
    if (has_room && range.length) converted = convert(string, range, encoding, lossByte, &output);
    if (used) *used = output.used;
    return converted;
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size, CFStringEncoding encoding) {
    if (size < 1) return false;
    CFIndex length = CFStringGetLength(string), used = 0;
    bool fits = CFStringGetBytes(string, CFRangeMake(0, length), encoding, 0, false, (UInt8 *)buffer, size - 1,
                                 &used) == length;
    buffer[fits ? used : 0] = '\0';
    return fits;
}

Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer, CFIndex size) {
    return CFStringGetCString(string, buffer, size, kCFStringEncodingUTF8);
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator, CFStringRef string, CFStringEncoding encoding,
                                               UInt8 lossByte) {
    CFRange all = {0, CFStringGetLength(string)};
    CFIndex size = 0;
    if (CFStringGetBytes(string, all, encoding, lossByte, true, NULL, 0, &size) < all.length) return NULL;
    NSMutableData *data = [[NSMutableData alloc] initWithLength:size];
    CFStringGetBytes(string, all, encoding, lossByte, true, [data mutableBytes], size, NULL);
    return (CFDataRef)data;
}

static CFIndex most_bytes_for_a_unit(CFStringEncoding encoding) {
    switch (with_order(encoding, false)) {
    case kCFStringEncodingASCII:
    case kCFStringEncodingMacRoman:
    case kCFStringEncodingNextStepLatin:
    case kCFStringEncodingISOLatin1 ... kCFStringEncodingISOLatin10:
    case kCFStringEncodingWindowsLatin1 ... kCFStringEncodingWindowsBalticRim: return 1;
    case kCFStringEncodingUTF16BE:
    case kCFStringEncodingUTF16LE: return 2;
    case kCFStringEncodingUTF8: return 3;
    case kCFStringEncodingUTF32BE:
    case kCFStringEncodingUTF32LE: return 4;
    default: return 10; // With room for the escapes of those that shift
    }
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
    CFIndex size;
    return __builtin_mul_overflow(length, most_bytes_for_a_unit(encoding), &size) ? kCFNotFound : size;
}

CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string) {
    return CFStringGetMaximumSizeForEncoding(CFStringGetLength(string), kCFStringEncodingUTF8) + 1;
}
