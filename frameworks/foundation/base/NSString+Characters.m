// Case, lines and composed characters. Base changes case one unit at a time, and knows no emoji sequences.
#include "reader.h"

#include <unicode/ubrk.h>

// Changes the letters from `first` to `last` to the other case. Nil unless the whole string is ASCII.
static NSString *switch_ascii_case(NSString *string, char first, char last) {
    struct reader reader;
    reader_open(&reader, string, string.length);
    char *bytes = NSZoneMalloc(NSDefaultMallocZone(), reader.end + 1);
    for (NSUInteger i = 0; i < reader.end; i++) {
        unichar unit = reader_at(&reader, i);
        if (unit >= 0x80) return free(bytes), nil;
        bytes[i] = (char)(unit >= first && unit <= last ? unit ^ ('a' - 'A') : unit);
    }
    return [[[NSString alloc] initWithBytesNoCopy:bytes
                                           length:reader.end
                                         encoding:NSASCIIStringEncoding
                                     freeWhenDone:YES] autorelease];
}

static bool ends_line(unichar unit, bool paragraphs) {
    return unit == '\n' || unit == '\r' || unit == 0x2029 || (!paragraphs && (unit == 0x85 || unit == 0x2028));
}

// No character below this joins its neighbour, apart from CR and LF, which Foundation keeps apart.
enum { FIRST_JOINER = 0x300, LONGEST_CHARACTER = 128 };

@implementation NSString (RussetCharacters)

- (NSString *)lowercaseString {
    return switch_ascii_case(self, 'A', 'Z') ?: [self lowercaseStringWithLocale:nil];
}

- (NSString *)uppercaseString {
    return switch_ascii_case(self, 'a', 'z') ?: [self uppercaseStringWithLocale:nil];
}

- (NSString *)capitalizedString {
    return [self capitalizedStringWithLocale:nil];
}

// Base's methods for lines and paragraphs all come here.
- (void)_getStart:(NSUInteger *)start
              end:(NSUInteger *)end
      contentsEnd:(NSUInteger *)contentsEnd
         forRange:(NSRange)range
          lineSep:(BOOL)lines {
    struct reader reader;
    reader_open(&reader, self, self.length);
    reader_require_range(range, reader.end);
    NSUInteger first = range.location, last = NSMaxRange(range) - (range.length > 0);
    if (first && reader_at(&reader, first) == '\n' && reader_at(&reader, first - 1) == '\r') first--;
    if (last && reader_at(&reader, last) == '\n' && reader_at(&reader, last - 1) == '\r') last--;
    while (start && first && !ends_line(reader_at(&reader, first - 1), !lines)) first--;
    while (last < reader.end && !ends_line(reader_at(&reader, last), !lines)) last++;
    bool is_pair = reader_at(&reader, last) == '\r' && reader_at(&reader, last + 1) == '\n';
    if (start) *start = first;
    if (contentsEnd) *contentsEnd = last;
    if (end) *end = MIN(last + 1 + is_pair, reader.end);
}

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
    struct reader reader;
    reader_open(&reader, self, self.length);
    reader_require_range(NSMakeRange(index, 1), reader.end);
    NSUInteger start = index, end = index + 1;
    while (start && index - start < LONGEST_CHARACTER && reader_at(&reader, start) >= FIRST_JOINER) start--;
    while (end - index < LONGEST_CHARACTER && reader_at(&reader, end) >= FIRST_JOINER) end++;
    if (end - start == 1) return NSMakeRange(index, 1);

    unichar text[2 * LONGEST_CHARACTER];
    [self getCharacters:text range:NSMakeRange(start, end - start)];
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(UBRK_CHARACTER, "", text, (int32_t)(end - start), &status);
    if (!breaks) [NSException raise:NSInternalInconsistencyException format:@"ICU failed: %s", u_errorName(status)];
    int32_t after = ubrk_following(breaks, (int32_t)(index - start)), before = ubrk_previous(breaks);
    ubrk_close(breaks);
    return NSMakeRange(start + before, after - before);
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
    reader_require_range(range, self.length);
    if (range.location == self.length) return range;
    NSRange first = [self rangeOfComposedCharacterSequenceAtIndex:range.location];
    if (NSMaxRange(first) >= NSMaxRange(range)) return first;
    return NSUnionRange(first, [self rangeOfComposedCharacterSequenceAtIndex:NSMaxRange(range) - 1]);
}

@end

@implementation NSMutableString (RussetCharacters)

- (BOOL)applyTransform:(NSString *)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updated {
    NSString *result = [[self substringWithRange:range] stringByApplyingTransform:transform reverse:reverse];
    if (!result) return NO;
    [self replaceCharactersInRange:range withString:result];
    if (updated) *updated = NSMakeRange(range.location, result.length);
    return YES;
}

@end
