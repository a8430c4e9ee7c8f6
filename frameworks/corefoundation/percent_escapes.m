// Adding and replacing the percent escapes of URLs.
#include "text.h"

static bool lists(CFStringRef list, NSString *character) {
    return list && CFStringFind(list, (CFStringRef)character, 0).length > 0;
}

static bool is_legal(UniChar unit) {
    return unit && unit < 128 && (isalnum(unit) || strchr("-_.!~*'();/?:@&=+$,", unit));
}

static NSString *escaped(CFStringRef string, CFStringRef leave_alone, CFStringRef also_escape,
                         CFStringEncoding encoding) {
    NSMutableString *result = [NSMutableString string];
    for (CFIndex i = 0, end = CFStringGetLength(string); i < end;) {
        @autoreleasepool {
            NSString *character = text_in_range(string, text_character_at(string, i, end));
            i += (CFIndex)[character length];
            if (is_legal([character characterAtIndex:0]) ? !lists(also_escape, character)
                                                         : lists(leave_alone, character)) {
                [result appendString:character];
                continue;
            }
            NSData *bytes =
                [(id)CFStringCreateExternalRepresentation(NULL, (CFStringRef)character, encoding, 0) autorelease];
            if (!bytes) return nil;
            for (NSUInteger j = 0; j < [bytes length]; j++)
                [result appendFormat:@"%%%02X", ((const UInt8 *)[bytes bytes])[j]];
        }
    }
    return result;
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                    CFStringRef leaveAlone, CFStringRef alsoEscape,
                                                    CFStringEncoding encoding) {
    return string ? POOLED((void *)[escaped(string, leaveAlone, alsoEscape, encoding) copy]) : NULL;
}

// The byte of the escape at `index`, or -1 if it is malformed.
static int escaped_byte(CFStringRef string, CFIndex index) {
    if (index + 3 > CFStringGetLength(string)) return -1;
    UniChar high = CFStringGetCharacterAtIndex(string, index + 1), low = CFStringGetCharacterAtIndex(string, index + 2);
    if (high >= 128 || low >= 128 || !isxdigit(high) || !isxdigit(low)) return -1;
    return (int)strtol((char[]){(char)high, (char)low, 0}, NULL, 16);
}

// Decodes the fewest escapes from `*index` on that make a character, and moves past them.
static NSString *next_character(CFStringRef string, CFIndex *index, CFStringEncoding encoding) {
    UInt8 bytes[4];
    for (CFIndex count = 0; count < (CFIndex)sizeof bytes && *index < CFStringGetLength(string);) {
        int byte = CFStringGetCharacterAtIndex(string, *index) == '%' ? escaped_byte(string, *index) : -1;
        if (byte < 0) return nil;
        bytes[count++] = (UInt8)byte;
        *index += 3;
        NSString *character = text_decode(bytes, count, encoding, false);
        if (character) return character;
    }
    return nil;
}

static NSString *unescaped(CFStringRef string, CFStringRef leave_escaped, CFStringEncoding encoding) {
    NSMutableString *result = [NSMutableString string];
    for (CFIndex i = 0, end = CFStringGetLength(string); i < end;) {
        @autoreleasepool {
            CFIndex start = i;
            while (i < end && CFStringGetCharacterAtIndex(string, i) != '%') i++;
            NSString *character = nil;
            if (i == start && !(character = next_character(string, &i, encoding))) return nil;
            bool is_replaced = character && !lists(leave_escaped, character);
            [result appendString:is_replaced ? character : text_in_range(string, CFRangeMake(start, i - start))];
        }
    }
    return result;
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator, CFStringRef string,
                                                                    CFStringRef leaveEscaped,
                                                                    CFStringEncoding encoding) {
    if (!string || !leaveEscaped) return CFStringCreateCopy(allocator, string);
    return POOLED((void *)[unescaped(string, leaveEscaped, encoding) copy]);
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef leaveEscaped) {
    return CFURLCreateStringByReplacingPercentEscapesUsingEncoding(allocator, string, leaveEscaped,
                                                                   kCFStringEncodingUTF8);
}
