// A method that Base lacks.
#include "collections.h"

@implementation NSIndexPath (RussetRanges)

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)range {
    remedy_check_range(range, self.length);
    for (NSUInteger i = 0; i < range.length; i++) indexes[i] = [self indexAtPosition:range.location + i];
}

@end
