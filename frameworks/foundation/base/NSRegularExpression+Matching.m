// Matching and replacing. Base drops the text outside the range, matches again without the context to fill a template,
// ignores NSMatchingAnchored when it replaces, and gives up early on a long text.
#define EXPOSE_NSRegularExpression_IVARS 1
#include "reader.h"
#include "unicode.h"

#include <unicode/uregex.h>

// The default GSRegularExpressionWorkLimit, in ICU's steps, or 0 for none. It ends a search that backtracks for ever.
extern int32_t remedy_work_limit;
enum { CHARACTERS_PER_EXTRA_STEP = 100 };

typedef void (^match_block)(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop);

static UBool report_progress(const void *block, int32_t steps) {
    (void)steps;
    BOOL stop = NO;
    ((match_block)block)(nil, NSMatchingProgress, &stop);
    return !stop;
}

static UBool report_position(const void *block, int64_t index) { return report_progress(block, (int32_t)index); }

static NSMatchingFlags flags_of(URegularExpression *matcher) {
    UErrorCode status = U_ZERO_ERROR;
    return (uregex_hitEnd(matcher, &status) ? NSMatchingHitEnd : 0) |
           (uregex_requireEnd(matcher, &status) ? NSMatchingRequiredEnd : 0);
}

static NSTextCheckingResult *result_of(NSRegularExpression *expression, URegularExpression *matcher,
                                       NSUInteger offset) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t count = uregex_groupCount(matcher, &status) + 1;
    NSRange ranges[count];
    for (int32_t i = 0; i < count; i++) {
        int32_t start = uregex_start(matcher, i, &status), end = uregex_end(matcher, i, &status);
        ranges[i] = start < 0 ? NSMakeRange(NSNotFound, 0) : NSMakeRange(offset + start, end - start);
    }
    return [NSTextCheckingResult regularExpressionCheckingResultWithRanges:ranges
                                                                     count:count
                                                         regularExpression:expression];
}

static NSString *escaping(NSString *string, const char *special) {
    const unichar *text = unicode_whole(string);
    NSMutableData *result = [NSMutableData data];
    for (NSUInteger i = 0, length = string.length; i < length; i++) {
        if (text[i] && text[i] < 0x80 && strchr(special, text[i])) [result appendBytes:u"\\" length:sizeof *text];
        [result appendBytes:&text[i] length:sizeof *text];
    }
    return [NSString stringWithCharacters:result.bytes length:result.length / sizeof *text];
}

static bool is_digit(unichar unit) { return unit >= '0' && unit <= '9'; }

@implementation NSRegularExpression (RussetMatching)

+ (NSString *)escapedPatternForString:(NSString *)string {
    return escaping(string, "*?+[(){}^$|\\./");
}

+ (NSString *)escapedTemplateForString:(NSString *)string {
    return escaping(string, "\\$");
}

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)how
                           range:(NSRange)range
                      usingBlock:(match_block)block {
    if (!string) [NSException raise:NSInvalidArgumentException format:@"the string to match is nil"];
    reader_require_range(range, string.length);
    // The text around the range is copied only if the pattern may look at it.
    bool sees_all = how & (NSMatchingWithTransparentBounds | NSMatchingWithoutAnchoringBounds);
    NSRange seen = sees_all ? NSMakeRange(0, string.length) : range;
    if (seen.length > INT32_MAX) [NSException raise:NSRangeException format:@"the string is too long for ICU"];
    unichar *text = NSZoneMalloc(NSDefaultMallocZone(), (seen.length + 1) * sizeof *text);
    UErrorCode status = U_ZERO_ERROR;
    URegularExpression *matcher = uregex_clone(regex, &status);
    @try {
        [string getCharacters:text range:seen];
        int32_t start = (int32_t)(range.location - seen.location), next = start;
        uregex_setText(matcher, text, (int32_t)seen.length, &status);
        uregex_setRegion(matcher, start, start + (int32_t)range.length, &status);
        uregex_useTransparentBounds(matcher, (how & NSMatchingWithTransparentBounds) != 0, &status);
        uregex_useAnchoringBounds(matcher, !(how & NSMatchingWithoutAnchoringBounds), &status);
        if (remedy_work_limit)
            uregex_setTimeLimit(
                matcher,
                (int32_t)MIN(remedy_work_limit + range.length / CHARACTERS_PER_EXTRA_STEP, (NSUInteger)INT32_MAX),
                &status);
        if (how & NSMatchingReportProgress) {
            uregex_setMatchCallback(matcher, report_progress, block, &status);
            uregex_setFindProgressCallback(matcher, report_position, block, &status);
        }

        // Anchored matches follow one another with no gap.
        BOOL stop = NO;
        bool anchored = how & NSMatchingAnchored,
             found = anchored ? uregex_lookingAt(matcher, -1, &status) : uregex_findNext(matcher, &status);
        while (found && (!anchored || uregex_start(matcher, 0, &status) == next)) {
            next = uregex_end(matcher, 0, &status);
            block(result_of(self, matcher, seen.location), flags_of(matcher), &stop);
            found = !stop && uregex_findNext(matcher, &status);
        }
        if (how & NSMatchingReportCompletion && !stop && status != U_REGEX_STOPPED_BY_CALLER)
            block(nil, NSMatchingCompleted | (U_FAILURE(status) ? NSMatchingInternalError : flags_of(matcher)), &stop);
    } @finally {
        uregex_close(matcher);
        free(text);
    }
}

// Base's methods that find and count matches all come here.
- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)how
                           range:(NSRange)range
                        callback:(GSRegexEnumerationCallback)callback
                         context:(void *)context {
    [self enumerateMatchesInString:string
                           options:how
                             range:range
                        usingBlock:^(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop) {
                            callback(context, result, flags, stop);
                        }];
}

- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)pattern {
    if (!pattern) [NSException raise:NSInvalidArgumentException format:@"the template is nil"];
    struct reader reader;
    reader_open(&reader, pattern, pattern.length);
    NSMutableData *units = [NSMutableData data];
    NSUInteger groups = result.numberOfRanges;
    for (NSUInteger i = 0; i < reader.end;) {
        unichar unit = reader_at(&reader, i++);
        if (unit != '$' || !is_digit(reader_at(&reader, i))) {
            if (unit == '\\' && i == reader.end) break;
            if (unit == '\\') unit = reader_at(&reader, i++);
            [units appendBytes:&unit length:sizeof unit];
            continue;
        }
        // A group's number has no more digits than that of the last group.
        NSUInteger group = reader_at(&reader, i++) - '0';
        for (NSUInteger limit = 10; limit < groups && is_digit(reader_at(&reader, i)); limit *= 10)
            group = group * 10 + (reader_at(&reader, i++) - '0');
        NSRange found = group < groups ? [result rangeAtIndex:group] : NSMakeRange(0, 0);
        if (!found.length) continue;
        found.location += offset;
        [units appendBytes:unicode_characters(string, found) length:found.length * sizeof unit];
    }
    return [NSString stringWithCharacters:units.bytes length:units.length / sizeof(unichar)];
}

- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)how
                               range:(NSRange)range
                        withTemplate:(NSString *)pattern {
    @autoreleasepool {
        NSArray *matches = [self matchesInString:string options:how range:range];
        if (!matches.count) return 0;
        NSMutableString *changed = [NSMutableString string];
        NSUInteger start = [matches[0] range].location, done = start;
        for (NSTextCheckingResult *match in matches) {
            [changed appendString:[string substringWithRange:NSMakeRange(done, match.range.location - done)]];
            [changed appendString:[self replacementStringForResult:match inString:string offset:0 template:pattern]];
            done = NSMaxRange(match.range);
        }
        [string replaceCharactersInRange:NSMakeRange(start, done - start) withString:changed];
        return matches.count;
    }
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)how
                                         range:(NSRange)range
                                  withTemplate:(NSString *)pattern {
    NSMutableString *result = [[string mutableCopy] autorelease];
    [self replaceMatchesInString:result options:how range:range withTemplate:pattern];
    return result;
}

// The number of a named group, or NSNotFound.
static NSUInteger group_named(NSRegularExpression *expression, NSString *name) {
    if (!expression || !name.length) return NSNotFound;
    UErrorCode status = U_ZERO_ERROR;
    int32_t group = uregex_groupNumberFromName(expression->regex, unicode_whole(name), (int32_t)name.length, &status);
    return U_SUCCESS(status) ? (NSUInteger)group : NSNotFound;
}

@end

@implementation NSTextCheckingResult (RussetMatching)

- (NSRange)rangeWithName:(NSString *)name {
    NSUInteger group = group_named(self.regularExpression, name);
    return group == NSNotFound ? NSMakeRange(NSNotFound, 0) : [self rangeAtIndex:group];
}

@end
