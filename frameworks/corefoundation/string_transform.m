// The changes to strings that ICU makes: transforms, case and folding.
#include "text.h"

#include <unicode/uchar.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

const CFStringRef kCFStringTransformStripCombiningMarks = CFSTR("NFD; [:Mark:] Remove; NFC");
const CFStringRef kCFStringTransformStripDiacritics = CFSTR("NFD; [[:Mark:]&[:Diacritic:]] Remove; NFC");
const CFStringRef kCFStringTransformToLatin = CFSTR("Any-Latin");
const CFStringRef kCFStringTransformFullwidthHalfwidth = CFSTR("Fullwidth-Halfwidth");
const CFStringRef kCFStringTransformLatinKatakana = CFSTR("Latin-Katakana");
const CFStringRef kCFStringTransformLatinHiragana = CFSTR("Latin-Hiragana");
const CFStringRef kCFStringTransformHiraganaKatakana = CFSTR("Hiragana-Katakana");
const CFStringRef kCFStringTransformMandarinLatin = CFSTR("Han-Latin");
const CFStringRef kCFStringTransformLatinHangul = CFSTR("Latin-Hangul");
const CFStringRef kCFStringTransformLatinArabic = CFSTR("Latin-Arabic");
const CFStringRef kCFStringTransformLatinHebrew = CFSTR("Latin-Hebrew");
const CFStringRef kCFStringTransformLatinThai = CFSTR("Latin-Thai");
const CFStringRef kCFStringTransformLatinCyrillic = CFSTR("Latin-Cyrillic");
const CFStringRef kCFStringTransformLatinGreek = CFSTR("Latin-Greek");
const CFStringRef kCFStringTransformToXMLHex = CFSTR("[^\\u0000-\\u007F] Any-Hex/XML");
const CFStringRef kCFStringTransformToUnicodeName = CFSTR("Any-Name");

static UniChar *units_of(CFStringRef string, CFRange range, CFIndex room) {
    UniChar *units = [[NSMutableData dataWithLength:(room + 1) * sizeof *units] mutableBytes];
    CFStringGetCharacters(string, range, units);
    return units;
}

// ICU works in place, and says how much room it wanted if it had too little.
static NSString *transformed(CFStringRef string, CFRange range, UTransliterator *transliterator) {
    for (CFIndex room = range.length; room < INT32_MAX;) {
        UniChar *units = units_of(string, range, room);
        int32_t length = (int32_t)range.length, limit = length;
        UErrorCode status = U_ZERO_ERROR;
        utrans_transUChars(transliterator, units, &length, (int32_t)room + 1, 0, &limit, &status);
        if (status != U_BUFFER_OVERFLOW_ERROR) return U_SUCCESS(status) ? text_with_units(units, length) : nil;
        room = length;
    }
    return nil;
}

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform, Boolean reverse) {
    CFRange part = range ? *range : text_whole(string), name = text_whole(transform);
    REQUIRE_RANGE(part, CFStringGetLength(string));
    @autoreleasepool {
        UErrorCode status = U_ZERO_ERROR;
        UTransliterator *transliterator =
            utrans_openU(units_of(transform, name, name.length), -1, reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0,
                         NULL, &status);
        if (U_FAILURE(status)) return false;
        NSString *result = transformed(string, part, transliterator);
        utrans_close(transliterator);
        if (!result) return false;
        CFStringReplace(string, part, (CFStringRef)result);
        if (range) range->length = (CFIndex)[result length];
        return true;
    }
}

typedef int32_t case_mapping(UChar *result, int32_t room, const UChar *text, int32_t length, const char *locale,
                             UErrorCode *status);

static void map_case(CFMutableStringRef string, CFLocaleRef locale, case_mapping *map) {
    CFRange all = text_whole(string);
    REQUIRE_RANGE(all, INT32_MAX / 3);
    @autoreleasepool {
        // No character maps to more than three.
        UniChar *units = units_of(string, all, all.length), *result = units_of(string, all, 3 * all.length);
        const char *name = [[(NSLocale *)locale localeIdentifier] UTF8String] ?: "";
        UErrorCode status = U_ZERO_ERROR;
        int32_t length = map(result, 3 * (int32_t)all.length, units, (int32_t)all.length, name, &status);
        if (U_FAILURE(status)) russet_fatal("ICU cannot change the case of a string: %s", u_errorName(status));
        CFStringReplaceAll(string, (CFStringRef)text_with_units(result, length));
    }
}

static int32_t to_title(UChar *result, int32_t room, const UChar *text, int32_t length, const char *locale,
                        UErrorCode *status) {
    return u_strToTitle(result, room, text, length, NULL, locale, status);
}

static int32_t to_folded(UChar *result, int32_t room, const UChar *text, int32_t length, const char *locale,
                         UErrorCode *status) {
    bool is_turkic = strcspn(locale, "_-@") == 2 && (!strncmp(locale, "tr", 2) || !strncmp(locale, "az", 2));
    return u_strFoldCase(result, room, text, length, is_turkic ? U_FOLD_CASE_EXCLUDE_SPECIAL_I : U_FOLD_CASE_DEFAULT,
                         status);
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) { map_case(string, locale, u_strToLower); }
void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) { map_case(string, locale, u_strToUpper); }
void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) { map_case(string, locale, to_title); }

void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags, CFLocaleRef locale) {
    if (flags & kCFCompareWidthInsensitive) CFStringTransform(string, NULL, CFSTR("[\\uFF00-\\uFFEF] NFKC"), false);
    if (flags & kCFCompareCaseInsensitive) map_case(string, locale, to_folded);
    if (flags & kCFCompareDiacriticInsensitive)
        CFStringTransform(string, NULL, kCFStringTransformStripDiacritics, false);
}
