// Reading a string with the differences removed that a comparison is told to ignore.
#pragma once

#include "reader.h"

#pragma GCC visibility push(hidden)

// Unicode's stream-safe text has at most 30 marks in a row, and no character grows to more than 4 units when folded.
enum { FOLDING_MOST_MARKS = 30, FOLDING_ROOM = 4 * (FOLDING_MOST_MARKS + 2), FOLDING_END = -1 };

struct folder {
    struct reader reader;
    NSUInteger index; // The first unit of the string that has not been folded.
    NSStringCompareOptions options;
    bool is_turkic; // The locale pairs I with dotless ı, and İ with i.
    int taken, count;
    unichar folded[FOLDING_ROOM]; // What the last character became. Units from `taken` on are still to be given out.
};

static inline void folder_seek(struct folder *folder, NSUInteger index) {
    folder->index = index;
    folder->taken = folder->count = 0;
}

bool folding_is_turkic(NSLocale *locale);

static inline void folder_open(struct folder *folder, NSString *string, NSRange range, NSStringCompareOptions options,
                               NSLocale *locale) {
    reader_open(&folder->reader, string, NSMaxRange(range));
    folder_seek(folder, range.location);
    folder->options = options;
    folder->is_turkic = locale && folding_is_turkic(locale);
}

int folder_next_slow(struct folder *folder);

// The next unit, or FOLDING_END.
static inline int folder_next(struct folder *folder) {
    if (folder->taken < folder->count) return folder->folded[folder->taken++];
    if (folder->index >= folder->reader.end) return FOLDING_END;
    unichar unit = reader_at(&folder->reader, folder->index);
    if (unit >= 0x80 || folder->is_turkic) return folder_next_slow(folder);
    folder->index++;
    return folder->options & NSCaseInsensitiveSearch && unit >= 'A' && unit <= 'Z' ? unit + ('a' - 'A') : unit;
}

// Whether this is an accent or the like, which belongs to the character before it.
bool folding_is_mark(UChar32 point);

// Whether NSDiacriticInsensitiveSearch ignores it.
bool folding_is_diacritic(UChar32 point);

#pragma GCC visibility pop
