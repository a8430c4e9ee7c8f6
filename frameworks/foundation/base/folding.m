// Folding the characters beyond ASCII, on ICU.
#include "folding.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

bool folding_is_turkic(NSLocale *locale) {
    NSString *language = [locale objectForKey:NSLocaleLanguageCode];
    return [language isEqual:@"tr"] || [language isEqual:@"az"];
}

bool folding_is_mark(UChar32 point) { return point >= 0x300 && u_getCombiningClass(point) != 0; }

// The marks of other scripts, such as those that voice kana, make a different letter.
bool folding_is_diacritic(UChar32 point) {
    switch (ublock_getCode(point)) {
    case UBLOCK_COMBINING_DIACRITICAL_MARKS:
    case UBLOCK_COMBINING_DIACRITICAL_MARKS_EXTENDED:
    case UBLOCK_COMBINING_DIACRITICAL_MARKS_SUPPLEMENT:
    case UBLOCK_COMBINING_MARKS_FOR_SYMBOLS:
    case UBLOCK_COMBINING_HALF_MARKS: return true;
    default: return false;
    }
}

// The usual form of a full-width or half-width character.
static UChar32 usual_width(UChar32 point) {
    int type = u_getIntPropertyValue(point, UCHAR_DECOMPOSITION_TYPE);
    if (type != U_DT_WIDE && type != U_DT_NARROW) return point;
    UErrorCode status = U_ZERO_ERROR;
    unichar usual[2];
    return unorm2_getRawDecomposition(unorm2_getNFKCInstance(&status), point, usual, 2, &status) == 1 ? usual[0]
                                                                                                      : point;
}

// Folds one character together with its marks, since decomposing may change their order.
static void fold_character(struct folder *folder) {
    NSStringCompareOptions options = folder->options;
    unichar text[FOLDING_ROOM], changed[FOLDING_ROOM];
    int32_t length = 0;
    UChar32 point = reader_point_at(&folder->reader, folder->index);
    do {
        folder->index += U16_LENGTH(point);
        UChar32 kept = options & NSWidthInsensitiveSearch ? usual_width(point) : point;
        U16_APPEND_UNSAFE(text, length, kept);
        point = reader_point_at(&folder->reader, folder->index);
    } while (!(options & NSLiteralSearch) && length < FOLDING_MOST_MARKS && folding_is_mark(point));

    UErrorCode status = U_ZERO_ERROR;
    if (options & NSCaseInsensitiveSearch) {
        uint32_t rules = folder->is_turkic ? U_FOLD_CASE_EXCLUDE_SPECIAL_I : U_FOLD_CASE_DEFAULT;
        length = u_strFoldCase(changed, FOLDING_ROOM, text, length, rules, &status);
        u_memcpy(text, changed, length);
    }
    if (!(options & NSLiteralSearch) || options & NSDiacriticInsensitiveSearch) {
        length = unorm2_normalize(unorm2_getNFDInstance(&status), text, length, changed, FOLDING_ROOM, &status);
        u_memcpy(text, changed, length);
    }
    folder->taken = folder->count = 0;
    for (int32_t i = 0; i < length; i++)
        if (!(options & NSDiacriticInsensitiveSearch) || !folding_is_diacritic(text[i]))
            folder->folded[folder->count++] = text[i];
}

int folder_next_slow(struct folder *folder) {
    if (folder->options == NSLiteralSearch) return reader_at(&folder->reader, folder->index++);
    do {
        if (folder->index >= folder->reader.end) return FOLDING_END;
        fold_character(folder);
    } while (!folder->count);
    return folder->folded[folder->taken++];
}
