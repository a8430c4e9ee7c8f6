// Visiting a string's lines, characters, words and sentences. Base's method runs past the end of the range, takes the
// spaces between words for words, and cannot go backwards.
#include "unicode.h"

#include <unicode/ubrk.h>

// Places are counted from the start of the range. What lies from `end` to the next piece only separates the two.
struct piece {
    NSUInteger start, end;
};

static void add_piece(NSMutableData *pieces, NSUInteger start, NSUInteger end) {
    [pieces appendBytes:&(struct piece){start, end} length:sizeof(struct piece)];
}

static void find_lines(NSMutableData *pieces, const unichar *text, NSUInteger length, bool paragraphs) {
    NSUInteger start = 0;
    for (NSUInteger i = 0; i < length; i++) {
        bool ends_paragraph = text[i] == '\n' || text[i] == '\r' || text[i] == 0x2029;
        bool ends_line = text[i] == 0x85 || text[i] == 0x2028;
        if (!ends_paragraph && (paragraphs || !ends_line)) continue;
        add_piece(pieces, start, i);
        if (text[i] == '\r' && i + 1 < length && text[i + 1] == '\n') i++;
        start = i + 1;
    }
    if (start < length) add_piece(pieces, start, length);
}

static void find_breaks(NSMutableData *pieces, const unichar *text, NSUInteger length, UBreakIteratorType type,
                        NSLocale *locale) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(type, unicode_locale(locale), text, (int32_t)length, &status);
    if (!breaks)
        [NSException raise:NSInternalInconsistencyException
                    format:@"ICU cannot split the string: %s", u_errorName(status)];
    for (int32_t start = 0, end; (end = ubrk_next(breaks)) != UBRK_DONE; start = end)
        if (type != UBRK_WORD || ubrk_getRuleStatus(breaks) >= UBRK_WORD_NONE_LIMIT) add_piece(pieces, start, end);
    ubrk_close(breaks);
}

static NSData *find_pieces(NSString *string, NSRange range, NSStringEnumerationOptions options) {
    NSMutableData *pieces = [NSMutableData data];
    const unichar *text = unicode_characters(string, range);
    NSLocale *locale = options & NSStringEnumerationLocalized ? NSLocale.currentLocale : nil;
    switch (options & 0xFF) {
    case NSStringEnumerationByLines: find_lines(pieces, text, range.length, false); break;
    case NSStringEnumerationByParagraphs: find_lines(pieces, text, range.length, true); break;
    case NSStringEnumerationByWords: find_breaks(pieces, text, range.length, UBRK_WORD, locale); break;
    case NSStringEnumerationBySentences: find_breaks(pieces, text, range.length, UBRK_SENTENCE, locale); break;
    default: find_breaks(pieces, text, range.length, UBRK_CHARACTER, locale);
    }
    return pieces;
}

@implementation NSString (RussetEnumerating)

// The block may change a mutable string within the enclosing range. Going forwards, that moves the pieces after it.
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(GSNSStringEnumerationBlock)block {
    NSData *found = find_pieces(self, range, options);
    const struct piece *pieces = found.bytes;
    NSUInteger count = found.length / sizeof *pieces, first_length = self.length;
    bool backwards = options & NSStringEnumerationReverse;
    BOOL stop = NO;
    for (NSUInteger step = 0; step < count && !stop; step++) {
        NSUInteger i = backwards ? count - 1 - step : step;
        NSUInteger origin = range.location + (backwards ? 0 : self.length - first_length);
        NSUInteger from = i > 0 ? pieces[i].start : 0, to = i + 1 < count ? pieces[i + 1].start : range.length;
        NSRange piece = NSMakeRange(origin + pieces[i].start, pieces[i].end - pieces[i].start);
        NSString *text = options & NSStringEnumerationSubstringNotRequired ? nil : [self substringWithRange:piece];
        block(text, piece, NSMakeRange(origin + from, to - from), &stop);
    }
}

@end
