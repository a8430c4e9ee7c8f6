// Handing strings to ICU.
#pragma once

#import <Foundation/Foundation.h>

// A copy of these characters, which lasts as long as the autorelease pool. ICU counts in 32 bits.
static inline unichar *unicode_characters(NSString *string, NSRange range) {
    if (range.location > string.length || range.length > string.length - range.location)
        [NSException
             raise:NSRangeException
            format:@"the range %@ is outside a string of %lu characters", NSStringFromRange(range), string.length];
    if (range.length > INT32_MAX / 8)
        [NSException raise:NSRangeException format:@"%lu characters are too many for ICU", range.length];
    unichar *characters = [NSMutableData dataWithLength:(range.length + 1) * sizeof(unichar)].mutableBytes;
    [string getCharacters:characters range:range];
    return characters;
}

static inline unichar *unicode_whole(NSString *string) {
    return unicode_characters(string, NSMakeRange(0, string.length));
}

// ICU's name for a locale, or for none.
static inline const char *unicode_locale(NSLocale *locale) { return locale.localeIdentifier.UTF8String ?: ""; }
