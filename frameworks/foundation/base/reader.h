// Reading a string one unit at a time, without a message for each and without copying the whole.
#pragma once

#import <Foundation/Foundation.h>
#include <unicode/utf16.h>

enum { READER_WINDOW = 64 };

struct reader {
    NSString *string;
    NSUInteger end;          // Nothing is read from here on.
    NSUInteger first, count; // The units that the window holds.
    unichar window[READER_WINDOW];
};

static inline void reader_open(struct reader *reader, NSString *string, NSUInteger end) {
    reader->string = string;
    reader->end = end;
    reader->first = reader->count = 0;
}

// The unit at this index, or 0 past the end. Windows are aligned, so reading backwards costs no more than forwards.
static inline unichar reader_at(struct reader *reader, NSUInteger index) {
    if (index - reader->first >= reader->count) {
        if (index >= reader->end) return 0;
        reader->first = index - index % READER_WINDOW;
        reader->count = MIN(reader->end - reader->first, (NSUInteger)READER_WINDOW);
        [reader->string getCharacters:reader->window range:NSMakeRange(reader->first, reader->count)];
    }
    return reader->window[index - reader->first];
}

// The code point that starts at this index. A surrogate with no partner stands for itself.
static inline UChar32 reader_point_at(struct reader *reader, NSUInteger index) {
    unichar unit = reader_at(reader, index);
    if (!U16_IS_LEAD(unit)) return unit;
    unichar next = reader_at(reader, index + 1);
    return U16_IS_TRAIL(next) ? U16_GET_SUPPLEMENTARY(unit, next) : unit;
}

// The code point that ends just before this index, reading nothing before `start`.
static inline UChar32 reader_point_before(struct reader *reader, NSUInteger start, NSUInteger index) {
    unichar unit = reader_at(reader, index - 1);
    if (!U16_IS_TRAIL(unit) || index - 1 == start || !U16_IS_LEAD(reader_at(reader, index - 2))) return unit;
    return reader_point_at(reader, index - 2);
}

static inline void reader_require_range(NSRange range, NSUInteger length) {
    if (range.location > length || range.length > length - range.location)
        [NSException raise:NSRangeException
                    format:@"the range %@ is outside a length of %lu", NSStringFromRange(range), length];
}
