#include "collections.h"

void remedy_check_index(NSUInteger index, NSUInteger count) {
    if (index >= count) [NSException raise:NSRangeException format:@"index %lu is not below %lu", index, count];
}

void remedy_check_range(NSRange range, NSUInteger count) {
    if (range.location > count || range.length > count - range.location)
        [NSException raise:NSRangeException
                    format:@"the range %@ goes past the end of %lu objects", NSStringFromRange(range), count];
}

void remedy_check_indexes(NSIndexSet *indexes, NSUInteger count) {
    if (!indexes) [NSException raise:NSInvalidArgumentException format:@"the index set is nil"];
    if (indexes.count) remedy_check_index(indexes.lastIndex, count);
}

void remedy_check_pairs(NSIndexSet *indexes, NSArray *objects) {
    if (indexes.count != objects.count)
        [NSException raise:NSInvalidArgumentException
                    format:@"there are %lu indexes for %lu objects", indexes.count, objects.count];
}

NSUInteger remedy_search_sorted(id list, id object, NSRange range, NSBinarySearchingOptions options,
                                NSComparator compare) {
    remedy_check_range(range, [list count]);
    bool last = options & NSBinarySearchingLastEqual;
    if (!object || !compare) [NSException raise:NSInvalidArgumentException format:@"the object or comparator is nil"];
    if (last && (options & NSBinarySearchingFirstEqual))
        [NSException raise:NSInvalidArgumentException format:@"a search cannot find both the first and last match"];
    NSUInteger low = range.location, high = NSMaxRange(range), found = NSNotFound;
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        NSComparisonResult order = compare([list objectAtIndex:middle], object);
        if (order == NSOrderedSame) found = middle;
        if (order < 0 || (order == NSOrderedSame && last))
            low = middle + 1;
        else
            high = middle;
    }
    return options & NSBinarySearchingInsertionIndex ? low : found;
}

static NSString *const fields_key = @"RussetFields";

void remedy_encode_fields(NSCoder *coder, NSArray *fields) {
    if (coder.allowsKeyedCoding)
        [coder encodeObject:fields forKey:fields_key];
    else
        [coder encodeObject:fields];
}

NSArray *remedy_decode_fields(NSCoder *coder) {
    id fields = coder.allowsKeyedCoding ? [coder decodeObjectForKey:fields_key] : [coder decodeObject];
    if (![fields isKindOfClass:NSArray.class])
        [NSException raise:NSInvalidUnarchiveOperationException format:@"an object was archived in an unknown form"];
    return fields;
}
