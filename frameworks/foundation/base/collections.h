// What collections share.
#pragma once

#import <Foundation/Foundation.h>

// These raise NSRangeException for what lies outside a collection of `count` objects.
void remedy_check_index(NSUInteger index, NSUInteger count);
void remedy_check_range(NSRange range, NSUInteger count);
void remedy_check_indexes(NSIndexSet *indexes, NSUInteger count);

// Raises unless there is one object for each index.
void remedy_check_pairs(NSIndexSet *indexes, NSArray *objects);

// -indexOfObject:inSortedRange:options:usingComparator: for an array or an ordered set.
NSUInteger remedy_search_sorted(id list, id object, NSRange range, NSBinarySearchingOptions options,
                                NSComparator compare);

// Archives an object as an array of its fields, with either kind of coder.
void remedy_encode_fields(NSCoder *coder, NSArray *fields);
NSArray *remedy_decode_fields(NSCoder *coder);
