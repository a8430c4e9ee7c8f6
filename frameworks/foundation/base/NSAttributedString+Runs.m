// Enumerating the runs of an attributed string, which Base lacks.
#include "reader.h"

// Gives the value at an index, and the run that has it.
typedef id (^run_finder)(NSUInteger index, NSRange *run, NSRange limit, bool longest);

// The block may change the length of the run that it is given, which moves what follows.
static void enumerate(NSAttributedString *string, NSRange rest, NSAttributedStringEnumerationOptions options,
                      run_finder find, void (^block)(id value, NSRange run, BOOL *stop)) {
    reader_require_range(rest, string.length);
    bool reverse = options & NSAttributedStringEnumerationReverse;
    bool longest = !(options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired);
    for (BOOL stop = NO; rest.length && !stop;) {
        NSRange run;
        id value = [[find(reverse ? NSMaxRange(rest) - 1 : rest.location, &run, rest, longest) retain] autorelease];
        run = NSIntersectionRange(run, rest);
        NSUInteger length = string.length;
        block(value, run, &stop);
        rest.length -= run.length;
        if (!reverse) rest.location = NSMaxRange(run) + string.length - length;
    }
}

@implementation NSAttributedString (RussetRuns)

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary *, NSRange, BOOL *))block {
    run_finder find = ^id(NSUInteger index, NSRange *run, NSRange limit, bool longest) {
        return longest ? [self attributesAtIndex:index longestEffectiveRange:run inRange:limit]
                       : [self attributesAtIndex:index effectiveRange:run];
    };
    enumerate(self, range, options, find, block);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
    run_finder find = ^id(NSUInteger index, NSRange *run, NSRange limit, bool longest) {
        return longest ? [self attribute:name atIndex:index longestEffectiveRange:run inRange:limit]
                       : [self attribute:name atIndex:index effectiveRange:run];
    };
    enumerate(self, range, options, find, block);
}

// Base compares the contents, but hashes the address.
- (NSUInteger)hash {
    return self.string.hash;
}

@end
