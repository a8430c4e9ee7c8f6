// Comparing and searching strings.
#include "text.h"

// Base's own comparisons pass over these, so the strings are folded first.
enum { FOLDING_FLAGS = kCFCompareDiacriticInsensitive | kCFCompareWidthInsensitive };

// The flags have Foundation's values, but here a comparison is literal unless it says otherwise.
static NSStringCompareOptions options_for(CFStringCompareFlags flags) {
    CFStringCompareFlags loose = kCFCompareNonliteral | kCFCompareLocalized;
    return (flags & ~(loose | FOLDING_FLAGS)) | (flags & loose ? 0 : NSLiteralSearch);
}

// If `origins` is given, it gets the index in `string` of each unit of the result, and then the end of the range.
static CFStringRef folded(CFStringRef string, CFRange range, CFStringCompareFlags flags, NSMutableData *origins) {
    NSMutableString *result = [NSMutableString string];
    NSMutableDictionary *known = [NSMutableDictionary dictionary];
    CFIndex index = range.location, end = index + range.length;
    while (index < end) {
        @autoreleasepool {
            NSString *character = text_in_range(string, text_character_at(string, index, end));
            NSString *plain = [character characterAtIndex:0] < 128 ? character : known[character];
            if (!plain) {
                known[character] = plain = [[character mutableCopy] autorelease];
                CFStringFold((CFMutableStringRef)(id)plain, flags & FOLDING_FLAGS, NULL);
            }
            [result appendString:plain];
            for (NSUInteger i = 0; i < [plain length]; i++) [origins appendBytes:&index length:sizeof index];
            index += (CFIndex)[character length];
        }
    }
    [origins appendBytes:&end length:sizeof end];
    return (CFStringRef)result;
}

static NSLocale *locale_for(CFStringCompareFlags flags, CFLocaleRef locale) {
    return (NSLocale *)locale ?: flags & kCFCompareLocalized ? [NSLocale currentLocale] : nil;
}

CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef string, CFStringRef other, CFRange range,
                                                       CFStringCompareFlags flags, CFLocaleRef locale) {
    @autoreleasepool {
        CFStringRef first = flags & FOLDING_FLAGS ? folded(string, range, flags, nil) : string;
        CFStringRef second = flags & FOLDING_FLAGS ? folded(other, text_whole(other), flags, nil) : other;
        NSRange part = ns_range(flags & FOLDING_FLAGS ? text_whole(first) : range);
        NSComparisonResult result = [(NSString *)first compare:(NSString *)second
                                                       options:options_for(flags)
                                                         range:part
                                                        locale:locale_for(flags, locale)];
        if (result || !(flags & kCFCompareForcedOrdering)) return (CFComparisonResult)result;
        return CFStringCompareWithOptions(string, other, range, 0);
    }
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef string, CFStringRef other, CFRange range,
                                              CFStringCompareFlags flags) {
    return CFStringCompareWithOptionsAndLocale(string, other, range, flags, NULL);
}

CFComparisonResult CFStringCompare(CFStringRef string, CFStringRef other, CFStringCompareFlags flags) {
    return CFStringCompareWithOptions(string, other, text_whole(string), flags);
}

static Boolean give_range(NSRange range, CFRange *found) {
    if (range.length && found) *found = cf_range(range);
    return range.length > 0;
}

static Boolean find_folded(CFStringRef string, CFStringRef sought, CFRange range, CFStringCompareFlags flags,
                           CFLocaleRef locale, CFRange *found) {
    NSMutableData *list = [NSMutableData data];
    CFStringRef text = folded(string, range, flags, list), pattern = folded(sought, text_whole(sought), flags, nil);
    CFRange match;
    if (!CFStringFindWithOptionsAndLocale(text, pattern, text_whole(text), flags & ~FOLDING_FLAGS, locale, &match))
        return false;
    const CFIndex *origins = (const CFIndex *)[list bytes] + match.location;
    return give_range(NSMakeRange(origins[0], origins[match.length] - origins[0]), found);
}

Boolean CFStringFindWithOptionsAndLocale(CFStringRef string, CFStringRef sought, CFRange range,
                                         CFStringCompareFlags flags, CFLocaleRef locale, CFRange *found) {
    if (flags & FOLDING_FLAGS) return POOLED(find_folded(string, sought, range, flags, locale, found));
    return give_range(POOLED([(NSString *)string rangeOfString:(NSString *)sought
                                                       options:options_for(flags)
                                                         range:ns_range(range)
                                                        locale:locale_for(flags, locale)]),
                      found);
}

Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef sought, CFRange range, CFStringCompareFlags flags,
                                CFRange *found) {
    return CFStringFindWithOptionsAndLocale(string, sought, range, flags, NULL, found);
}

CFRange CFStringFind(CFStringRef string, CFStringRef sought, CFStringCompareFlags flags) {
    CFRange found = {kCFNotFound, 0};
    CFStringFindWithOptions(string, sought, text_whole(string), flags, &found);
    return found;
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) {
    return CFStringFind(string, prefix, kCFCompareAnchored).length > 0;
}

Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) {
    return CFStringFind(string, suffix, kCFCompareAnchored | kCFCompareBackwards).length > 0;
}

Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set, CFRange range,
                                     CFStringCompareFlags flags, CFRange *found) {
    return give_range(POOLED([(NSString *)string rangeOfCharacterFromSet:(NSCharacterSet *)set
                                                                 options:options_for(flags)
                                                                   range:ns_range(range)]),
                      found);
}

static const void *copy_range(CFAllocatorRef allocator, const void *range) {
    return memcpy(cf_resize(NULL, 1, sizeof(CFRange)), range, sizeof(CFRange));
}

static void free_range(CFAllocatorRef allocator, const void *range) { free((void *)range); }
static Boolean ranges_are_equal(const void *first, const void *second) {
    return !memcmp(first, second, sizeof(CFRange));
}

CFArrayRef CFStringCreateArrayWithFindResults(CFAllocatorRef allocator, CFStringRef string, CFStringRef sought,
                                              CFRange range, CFStringCompareFlags flags) {
    static const CFArrayCallBacks callbacks = {0, copy_range, free_range, NULL, ranges_are_equal};
    CFMutableArrayRef results = NULL;
    for (CFRange found; range.length && CFStringFindWithOptions(string, sought, range, flags, &found);) {
        if (!results) results = CFArrayCreateMutable(allocator, 0, &callbacks);
        CFArrayAppendValue(results, &found);
        if (flags & kCFCompareBackwards) {
            range.length = found.location - range.location;
        } else {
            CFIndex end = found.location + found.length;
            range = CFRangeMake(end, range.location + range.length - end);
        }
    }
    return results;
}
