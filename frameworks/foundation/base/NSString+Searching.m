// Searching and replacing in strings. Base finds the empty string, ignores several options, and splits surrogate pairs.
#include "folding.h"
#include "remedies.h"

static const NSRange nowhere = {NSNotFound, 0};

// Where a match that starts at this index ends, or NSNotFound. It must end with a whole character of the text.
static NSUInteger match_at(struct folder *text, NSUInteger start, struct folder *pattern) {
    folder_seek(text, start);
    folder_seek(pattern, 0);
    for (int unit; (unit = folder_next(pattern)) != FOLDING_END;)
        if (unit != folder_next(text)) return NSNotFound;
    NSUInteger end = text->index;
    if (text->taken < text->count || end == start) return NSNotFound;
    if (text->options & NSDiacriticInsensitiveSearch) {
        if (folding_is_diacritic(reader_at(&text->reader, start))) return NSNotFound;
        while (folding_is_diacritic(reader_at(&text->reader, end))) end++;
    }
    return !(text->options & NSLiteralSearch) && folding_is_mark(reader_point_at(&text->reader, end)) ? NSNotFound
                                                                                                      : end;
}

static NSRange find(NSString *string, NSRange range, NSString *sought, NSStringCompareOptions options,
                    NSLocale *locale) {
    bool backwards = options & NSBackwardsSearch, anchored = options & NSAnchoredSearch;
    options &= ~(NSBackwardsSearch | NSAnchoredSearch);
    NSUInteger length = sought.length, starts = length ? range.length : 0, skipped = 0;
    struct folder text, pattern;
    folder_open(&text, string, range, options, locale);
    folder_open(&pattern, sought, NSMakeRange(0, length), options, locale);

    // Only when nothing is folded is the length of a suffix known before it is found.
    if (anchored && !backwards)
        starts = MIN(starts, 1u);
    else if (anchored && options == NSLiteralSearch)
        skipped = length - 1, starts = MIN(starts, length);
    else if (anchored)
        starts = MIN(starts, length * FOLDING_MOST_MARKS);

    for (NSUInteger i = skipped; i < starts; i++) {
        NSUInteger start = backwards ? NSMaxRange(range) - 1 - i : range.location + i;
        NSUInteger end = match_at(&text, start, &pattern);
        if (end != NSNotFound && (!anchored || !backwards || end == NSMaxRange(range)))
            return NSMakeRange(start, end - start);
    }
    return nowhere;
}

// Nil for a pattern that is not valid, which then matches nothing.
static NSRegularExpression *expression_for(NSString *pattern, NSStringCompareOptions options) {
    NSRegularExpressionOptions flags = options & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive : 0;
    return [NSRegularExpression regularExpressionWithPattern:pattern options:flags error:NULL];
}

static NSMatchingOptions matching_for(NSStringCompareOptions options) {
    return options & NSAnchoredSearch ? NSMatchingAnchored : 0;
}

static void require_argument(id argument, const char *what) {
    if (!argument) [NSException raise:NSInvalidArgumentException format:@"the %s is nil", what];
}

static bool is_member(NSCharacterSet *set, UChar32 point) {
    return U_IS_BMP(point) ? [set characterIsMember:(unichar)point] : [set longCharacterIsMember:point];
}

@implementation NSString (RussetSearching)

- (NSRange)rangeOfString:(NSString *)sought
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale {
    reader_require_range(range, self.length);
    require_argument(sought, "string to look for");
    if (!(options & NSRegularExpressionSearch)) return find(self, range, sought, options, locale);
    @autoreleasepool {
        NSRegularExpression *expression = expression_for(sought, options);
        return expression ? [expression rangeOfFirstMatchInString:self options:matching_for(options) range:range]
                          : nowhere;
    }
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSUInteger)options range:(NSRange)range {
    reader_require_range(range, self.length);
    require_argument(set, "character set");
    struct reader reader;
    reader_open(&reader, self, NSMaxRange(range));
    bool backwards = options & NSBackwardsSearch;
    for (NSUInteger start = range.location, end = NSMaxRange(range); start < end;) {
        UChar32 point = backwards ? reader_point_before(&reader, start, end) : reader_point_at(&reader, start);
        NSUInteger size = U16_LENGTH(point);
        if (is_member(set, point)) return NSMakeRange(backwards ? end - size : start, size);
        if (options & NSAnchoredSearch) break;
        if (backwards)
            end -= size;
        else
            start += size;
    }
    return nowhere;
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
    require_argument(set, "character set");
    NSUInteger start = 0, end = self.length;
    struct reader reader;
    reader_open(&reader, self, end);
    UChar32 point;
    while (start < end && is_member(set, point = reader_point_at(&reader, start))) start += U16_LENGTH(point);
    while (start < end && is_member(set, point = reader_point_before(&reader, start, end))) end -= U16_LENGTH(point);
    return [self substringWithRange:NSMakeRange(start, end - start)];
}

@end

// The matches that do not overlap, from first to last.
static NSData *find_all(NSString *string, NSRange range, NSString *sought, NSStringCompareOptions options) {
    NSMutableData *list = [NSMutableData data];
    for (NSRange found; (found = find(string, range, sought, options, nil)).length;) {
        [list appendBytes:&found length:sizeof found];
        if (options & NSAnchoredSearch) break;
        if (options & NSBackwardsSearch)
            range.length = found.location - range.location;
        else
            range = NSMakeRange(NSMaxRange(found), NSMaxRange(range) - NSMaxRange(found));
    }
    NSRange *ranges = list.mutableBytes;
    for (NSUInteger low = 0, high = list.length / sizeof *ranges; options & NSBackwardsSearch && low + 1 < high;) {
        NSRange first = ranges[low];
        ranges[low++] = ranges[--high];
        ranges[high] = first;
    }
    return list;
}

@implementation NSMutableString (RussetSearching)

- (NSUInteger)replaceOccurrencesOfString:(NSString *)sought
                              withString:(NSString *)replacement
                                 options:(NSUInteger)options
                                   range:(NSRange)range {
    reader_require_range(range, self.length);
    require_argument(sought, "string to replace");
    require_argument(replacement, "replacement");
    @autoreleasepool {
        if (options & NSRegularExpressionSearch)
            return [expression_for(sought, options) replaceMatchesInString:self
                                                                   options:matching_for(options)
                                                                     range:range
                                                              withTemplate:replacement];
        NSData *list = find_all(self, range, sought, options);
        const NSRange *found = list.bytes;
        NSUInteger count = list.length / sizeof *found;
        replacement = [[replacement copy] autorelease];

        // Each replacement in place moves the rest of the string. Other classes may keep attributes, so they need that.
        if (count < 8 || object_getClass(self) != remedy_class("GSMutableString")) {
            for (NSUInteger i = count; i-- > 0;) [self replaceCharactersInRange:found[i] withString:replacement];
            return count;
        }
        NSMutableString *result = [NSMutableString stringWithCapacity:self.length];
        NSUInteger done = 0;
        for (NSUInteger i = 0; i < count; done = NSMaxRange(found[i++])) {
            [result appendString:[self substringWithRange:NSMakeRange(done, found[i].location - done)]];
            [result appendString:replacement];
        }
        [self replaceCharactersInRange:NSMakeRange(0, done) withString:result];
        return count;
    }
}

@end
