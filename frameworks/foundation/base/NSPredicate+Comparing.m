// Evaluating and describing a comparison.
#include "predicates.h"

#include <objc/message.h>

NSDictionary<NSNumber *, NSString *> *predicate_operators(void) {
    return @{
        @(NSLessThanPredicateOperatorType) : @"<",
        @(NSLessThanOrEqualToPredicateOperatorType) : @"<=",
        @(NSGreaterThanPredicateOperatorType) : @">",
        @(NSGreaterThanOrEqualToPredicateOperatorType) : @">=",
        @(NSEqualToPredicateOperatorType) : @"==",
        @(NSNotEqualToPredicateOperatorType) : @"!=",
        @(NSMatchesPredicateOperatorType) : @"MATCHES",
        @(NSLikePredicateOperatorType) : @"LIKE",
        @(NSBeginsWithPredicateOperatorType) : @"BEGINSWITH",
        @(NSEndsWithPredicateOperatorType) : @"ENDSWITH",
        @(NSInPredicateOperatorType) : @"IN",
        @(NSContainsPredicateOperatorType) : @"CONTAINS",
        @(NSBetweenPredicateOperatorType) : @"BETWEEN",
    };
}

static bool is_string(id value) { return [value isKindOfClass:NSString.class]; }

// Takes out of a string the differences that the options ignore. Other values stay as they are.
static id folded(id value, NSUInteger options) {
    if (!options || (options & NSNormalizedPredicateOption) || !is_string(value)) return value;
    if (options & NSCaseInsensitivePredicateOption) value = [value uppercaseString].lowercaseString;
    if (!(options & NSDiacriticInsensitivePredicateOption)) return value;
    NSString *decomposed = [value decomposedStringWithCanonicalMapping];
    return [[decomposed componentsSeparatedByCharactersInSet:NSCharacterSet.nonBaseCharacterSet]
        componentsJoinedByString:@""];
}

static bool equal(id left, id right) { return left == right || [left isEqual:right]; }

static NSComparisonResult order(id left, id right) {
    if (![left respondsToSelector:@selector(compare:)]) predicate_refuse(@"%@ cannot be compared with %@", left, right);
    return [(NSNumber *)left compare:right];
}

static bool matches(NSString *string, NSString *pattern, NSUInteger options) {
    NSRegularExpressionOptions flags = NSRegularExpressionDotMatchesLineSeparators;
    if (options & NSCaseInsensitivePredicateOption) flags |= NSRegularExpressionCaseInsensitive;
    // The case of a pattern's escapes matters, so only its marks are folded.
    options &= NSDiacriticInsensitivePredicateOption;
    NSString *whole = [NSString stringWithFormat:@"\\A(?:%@)\\z", folded(pattern, options)];
    NSRegularExpression *regex = [NSRegularExpression regularExpressionWithPattern:whole options:flags error:NULL];
    if (!regex) predicate_refuse(@"\"%@\" is not a regular expression", pattern);
    string = folded(string, options);
    return [regex numberOfMatchesInString:string options:0 range:NSMakeRange(0, string.length)] > 0;
}

// After a mismatch, the last star takes one more character.
static bool is_like(NSString *string, NSString *pattern) {
    NSUInteger at = 0, in_pattern = 0, after_star = 0, star_end = 0, length = pattern.length;
    while (at < string.length || in_pattern < length) {
        unichar wanted = in_pattern < length ? [pattern characterAtIndex:in_pattern] : 0;
        bool escaped = wanted == '\\' && in_pattern + 1 < length;
        if (wanted == '*') {
            after_star = ++in_pattern;
            star_end = at;
        } else if (in_pattern < length && at < string.length &&
                   (wanted == '?' || [pattern characterAtIndex:in_pattern + escaped] == [string characterAtIndex:at])) {
            at = wanted == '?' ? NSMaxRange([string rangeOfComposedCharacterSequenceAtIndex:at]) : at + 1;
            in_pattern += 1 + escaped;
        } else if (after_star && star_end < string.length) {
            in_pattern = after_star;
            at = ++star_end;
        } else {
            return false;
        }
    }
    return true;
}

static bool contains(id whole, id part, NSUInteger options) {
    if (!whole) return false;
    if (is_string(whole)) return is_string(part) && [part length] && [whole rangeOfString:part].length;
    if (!options && part && [whole isKindOfClass:NSSet.class]) return [whole containsObject:part];
    for (id member in predicate_members(whole)) {
        if (equal(folded(predicate_unwrap(member), options), part)) return true;
    }
    return false;
}

static bool is_between(id value, id bounds, NSUInteger options) {
    if (![bounds isKindOfClass:NSArray.class] || [bounds count] != 2)
        predicate_refuse(@"BETWEEN needs two bounds, not %@", bounds);
    return order(value, folded(bounds[0], options)) >= 0 && order(value, folded(bounds[1], options)) <= 0;
}

static bool holds(NSComparisonPredicate *self, id left, id right) {
    NSPredicateOperatorType type = self.predicateOperatorType;
    NSUInteger options = self.options, now = type == NSMatchesPredicateOperatorType ? 0 : options;
    left = folded(predicate_unwrap(left), now);
    right = folded(predicate_unwrap(right), now);
    bool both = left && right;
    switch (type) {
    case NSEqualToPredicateOperatorType: return equal(left, right);
    case NSNotEqualToPredicateOperatorType: return !equal(left, right);
    case NSLessThanPredicateOperatorType: return both && order(left, right) < 0;
    case NSGreaterThanPredicateOperatorType: return both && order(left, right) > 0;
    case NSLessThanOrEqualToPredicateOperatorType: return both ? order(left, right) <= 0 : left == right;
    case NSGreaterThanOrEqualToPredicateOperatorType: return both ? order(left, right) >= 0 : left == right;
    case NSInPredicateOperatorType: return contains(right, left, options);
    case NSContainsPredicateOperatorType: return contains(left, right, options);
    case NSBetweenPredicateOperatorType: return both && is_between(left, right, options);
    case NSCustomSelectorPredicateOperatorType:
        return ((BOOL(*)(id, SEL, id))(void *)objc_msgSend)(left, self.customSelector, right);
    default: break;
    }
    if (!both) return false;
    if (!is_string(left) || !is_string(right)) predicate_refuse(@"%@ needs strings, not %@ and %@", self, left, right);
    if (type == NSMatchesPredicateOperatorType) return matches(left, right, options);
    if (type == NSLikePredicateOperatorType) return is_like(left, right);
    return type == NSBeginsWithPredicateOperatorType ? [left hasPrefix:right] : [left hasSuffix:right];
}

@implementation NSComparisonPredicate (RussetComparing)

- (BOOL)evaluateWithObject:(id)object {
    id left = [_left expressionValueWithObject:object context:nil];
    id right = [_right expressionValueWithObject:object context:nil];
    if (self.comparisonPredicateModifier == NSDirectPredicateModifier) return holds(self, left, right);
    if (!predicate_unwrap(left)) return NO;
    bool all = self.comparisonPredicateModifier == NSAllPredicateModifier;
    for (id member in predicate_members(left)) {
        if (holds(self, member, right) != all) return !all;
    }
    return all;
}

- (NSString *)predicateFormat {
    NSString *modifier = @[ @"", @"ALL ", @"ANY " ][self.comparisonPredicateModifier];
    NSString *word = predicate_operators()[@(self.predicateOperatorType)] ?: NSStringFromSelector(self.customSelector);
    NSString *options = @[ @"", @"[c]", @"[d]", @"[cd]", @"[n]" ][MIN(self.options, 4)];
    return [NSString stringWithFormat:@"%@%@ %@%@ %@", modifier, _left, word, options, _right];
}

@end
