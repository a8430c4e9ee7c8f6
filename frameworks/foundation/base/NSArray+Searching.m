// Base's binary search copies the whole array, does not check its range, and may give the wrong place to insert.
#include "collections.h"

@implementation NSArray (RussetSearching)

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator)compare {
    return remedy_search_sorted(self, object, range, options, compare);
}

@end
