// Comparing and folding strings. Base ignores most options, and takes a composed letter and its parts to differ.
#include "folding.h"
#include "unicode.h"

#include <stdatomic.h>
#include <unicode/ucol.h>

static bool is_digit(int unit) { return unit >= '0' && unit <= '9'; }

static NSComparisonResult order_of(int a, int b) {
    return a < b ? NSOrderedAscending : a > b ? NSOrderedDescending : NSOrderedSame;
}

// Compares the numbers that start with the digits *a and *b, and leaves there the units that follow equal numbers.
static NSComparisonResult compare_numbers(struct folder *first, int *a, struct folder *second, int *b) {
    while (*a == '0') *a = folder_next(first);
    while (*b == '0') *b = folder_next(second);
    NSComparisonResult order = NSOrderedSame;
    for (; is_digit(*a) && is_digit(*b); *a = folder_next(first), *b = folder_next(second))
        order = order ?: order_of(*a, *b);
    return order_of(is_digit(*a), is_digit(*b)) ?: order;
}

static NSComparisonResult compare_folded(NSString *string, NSRange range, NSString *other,
                                         NSStringCompareOptions options) {
    struct folder first, second;
    folder_open(&first, string, range, options, nil);
    folder_open(&second, other, NSMakeRange(0, other.length), options, nil);
    for (;;) {
        int a = folder_next(&first), b = folder_next(&second);
        if (options & NSNumericSearch && is_digit(a) && is_digit(b)) {
            NSComparisonResult order = compare_numbers(&first, &a, &second, &b);
            if (order) return order;
        }
        if (a != b || a == FOLDING_END) return order_of(a, b);
    }
}

struct collator {
    UCollator *icu;
    NSStringCompareOptions options;
    char name[];
};

// The collator that was used last, since opening one takes longer than comparing. A thread takes it out to use it.
static struct collator *_Atomic spare;

static void collator_close(struct collator *collator) {
    if (collator) ucol_close(collator->icu);
    free(collator);
}

// The POSIX locale's collator would tell capitals from small letters at every strength.
static struct collator *collator_take(const char *name, NSStringCompareOptions options) {
    struct collator *collator = atomic_exchange(&spare, NULL);
    if (collator && collator->options == options && !strcmp(collator->name, name)) return collator;
    collator_close(collator);

    UErrorCode status = U_ZERO_ERROR;
    UCollator *icu = ucol_open(strstr(name, "POSIX") ? "" : name, &status);
    if (!icu) [NSException raise:NSInternalInconsistencyException format:@"ICU has no collator for '%s'", name];
    bool any_case = options & NSCaseInsensitiveSearch, any_accent = options & NSDiacriticInsensitiveSearch;
    bool any_width = options & NSWidthInsensitiveSearch;
    ucol_setStrength(icu, any_accent ? UCOL_PRIMARY : any_case || any_width ? UCOL_SECONDARY : UCOL_TERTIARY);
    if (!any_case && (any_accent || any_width)) ucol_setAttribute(icu, UCOL_CASE_LEVEL, UCOL_ON, &status);
    if (options & NSNumericSearch) ucol_setAttribute(icu, UCOL_NUMERIC_COLLATION, UCOL_ON, &status);

    size_t size = strlen(name) + 1;
    collator = NSZoneMalloc(NSDefaultMallocZone(), sizeof *collator + size);
    *collator = (struct collator){icu, options};
    memcpy(collator->name, name, size);
    return collator;
}

static NSComparisonResult collate(NSString *string, NSRange range, NSString *other, NSStringCompareOptions options,
                                  NSLocale *locale) {
    @autoreleasepool {
        const unichar *first = unicode_characters(string, range), *second = unicode_whole(other);
        struct collator *collator = collator_take(unicode_locale(locale), options);
        int order = ucol_strcoll(collator->icu, first, (int32_t)range.length, second, (int32_t)other.length);
        collator_close(atomic_exchange(&spare, collator));
        return order;
    }
}

@implementation NSString (RussetComparing)

- (NSComparisonResult)compare:(NSString *)other options:(NSUInteger)options range:(NSRange)range locale:(id)locale {
    reader_require_range(range, self.length);
    if (!other) [NSException raise:NSInvalidArgumentException format:@"a string cannot be compared with nil"];
    // A dictionary of defaults stands for the user's locale.
    if (locale && ![locale isKindOfClass:[NSLocale class]]) locale = NSLocale.currentLocale;
    NSComparisonResult order =
        locale ? collate(self, range, other, options, locale) : compare_folded(self, range, other, options);
    if (order || !(options & NSForcedOrderingSearch)) return order;
    if (locale) order = collate(self, range, other, 0, locale);
    return order ?: compare_folded(self, range, other, NSLiteralSearch);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
    struct folder folder;
    folder_open(&folder, self, NSMakeRange(0, self.length), options | NSLiteralSearch, locale);
    NSMutableData *units = [NSMutableData data];
    for (int unit; (unit = folder_next(&folder)) != FOLDING_END;)
        [units appendBytes:&(unichar){(unichar)unit} length:sizeof(unichar)];
    NSString *folded = [NSString stringWithCharacters:units.bytes length:units.length / sizeof(unichar)];
    // Removing accents took every letter apart, Korean syllables included.
    return options & NSDiacriticInsensitiveSearch ? folded.precomposedStringWithCanonicalMapping : folded;
}

@end
