// The methods of NSString that follow a language's rules, on ICU.
#include "unicode.h"

#include <unicode/ucol.h>
#include <unicode/usearch.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformHiraganaToKatakana = @"Hiragana-Katakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex = @"[^\\u0020-\\u007E] Any-Hex/XML";
NSStringTransform const NSStringTransformToUnicodeName = @"[^\\u0020-\\u007E] Any-Name";
NSStringTransform const NSStringTransformStripCombiningMarks = @"NFD; [:Mark:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics = @"NFD; [:Nonspacing Mark:] Remove; NFC";

typedef int32_t (^filler)(unichar *result, int32_t room, const unichar *text, int32_t length, UErrorCode *status);

// Calls one of ICU's functions that fill a buffer and return the length, with more room until it is enough.
static NSString *converted(NSString *string, filler fill) {
    const unichar *text = unicode_whole(string);
    int32_t length = (int32_t)string.length, room = length + 1;
    for (;;) {
        unichar *result = [NSMutableData dataWithLength:room * sizeof(unichar)].mutableBytes;
        UErrorCode status = U_ZERO_ERROR;
        int32_t used = fill(result, room, text, length, &status);
        if (status != U_BUFFER_OVERFLOW_ERROR)
            return U_SUCCESS(status) ? [NSString stringWithCharacters:result length:used] : nil;
        room = used + 1;
    }
}

// The current locale's, or NULL. The POSIX locale's would tell capitals from small letters at every strength.
static UCollator *open_collator(UColAttributeValue strength) {
    const char *locale = unicode_locale(NSLocale.currentLocale);
    UCollator *collator = ucol_open(strstr(locale, "POSIX") ? "" : locale, &(UErrorCode){U_ZERO_ERROR});
    if (!collator) [NSException raise:NSInternalInconsistencyException format:@"ICU has no collator for '%s'", locale];
    ucol_setStrength(collator, strength);
    return collator;
}

static NSRange search(NSString *string, NSString *part, UColAttributeValue strength) {
    NSRange found = NSMakeRange(NSNotFound, 0);
    if (!part) [NSException raise:NSInvalidArgumentException format:@"the string to look for is nil"];
    if (!string.length || !part.length) return found;
    const unichar *text = unicode_whole(string), *pattern = unicode_whole(part);
    UCollator *collator = open_collator(strength);
    UErrorCode status = U_ZERO_ERROR;
    UStringSearch *searcher =
        usearch_openFromCollator(pattern, (int32_t)part.length, text, (int32_t)string.length, collator, NULL, &status);
    int32_t start = usearch_first(searcher, &status);
    if (U_SUCCESS(status) && start != USEARCH_DONE) found = NSMakeRange(start, usearch_getMatchedLength(searcher));
    usearch_close(searcher);
    ucol_close(collator);
    return found;
}

@implementation NSString (RussetLocales)

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
    return converted(self, ^(unichar *result, int32_t room, const unichar *text, int32_t length, UErrorCode *status) {
        return u_strToUpper(result, room, text, length, unicode_locale(locale), status);
    });
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
    return converted(self, ^(unichar *result, int32_t room, const unichar *text, int32_t length, UErrorCode *status) {
        return u_strToLower(result, room, text, length, unicode_locale(locale), status);
    });
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
    return converted(self, ^(unichar *result, int32_t room, const unichar *text, int32_t length, UErrorCode *status) {
        return u_strToTitle(result, room, text, length, NULL, unicode_locale(locale), status);
    });
}

- (NSString *)localizedUppercaseString {
    return [self uppercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedLowercaseString {
    return [self lowercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedCapitalizedString {
    return [self capitalizedStringWithLocale:NSLocale.currentLocale];
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)part {
    return search(self, part, UCOL_SECONDARY).location != NSNotFound;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)part {
    return search(self, part, UCOL_PRIMARY);
}

- (BOOL)localizedStandardContainsString:(NSString *)part {
    return [self localizedStandardRangeOfString:part].location != NSNotFound;
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
    @autoreleasepool {
        const unichar *first = unicode_whole(self), *second = unicode_whole(other);
        UCollator *collator = open_collator(UCOL_IDENTICAL);
        ucol_setAttribute(collator, UCOL_NUMERIC_COLLATION, UCOL_ON, &(UErrorCode){U_ZERO_ERROR});
        UCollationResult order = ucol_strcoll(collator, first, (int32_t)self.length, second, (int32_t)other.length);
        ucol_close(collator);
        return (NSComparisonResult)order;
    }
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse {
    return converted(self, ^(unichar *result, int32_t room, const unichar *text, int32_t length, UErrorCode *status) {
        UTransliterator *rules = utrans_openU(unicode_whole(transform), (int32_t)transform.length,
                                              reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0, NULL, status);
        int32_t limit = length;
        memcpy(result, text, MIN(length, room) * sizeof *text);
        utrans_transUChars(rules, result, &length, room, 0, &limit, status);
        utrans_close(rules);
        return length;
    });
}

@end
