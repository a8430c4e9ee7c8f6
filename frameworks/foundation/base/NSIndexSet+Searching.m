// Searching an index set. The tests run one at a time, which NSEnumerationConcurrent allows.
#import <Foundation/Foundation.h>

typedef BOOL (^index_test)(NSUInteger, BOOL *);

static const NSRange everything = {0, NSNotFound};

@implementation NSIndexSet (RussetSearching)

- (NSUInteger)indexPassingTest:(NS_NOESCAPE index_test)test {
    return [self indexWithOptions:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE index_test)test {
    return [self indexInRange:everything options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(NS_NOESCAPE index_test)test {
    return [self indexesInRange:range
                        options:options
                    passingTest:^BOOL(NSUInteger index, BOOL *stop) {
                        if (!test(index, stop)) return NO;
                        return *stop = YES;
                    }]
        .firstIndex;
}

- (NSIndexSet *)indexesPassingTest:(NS_NOESCAPE index_test)test {
    return [self indexesWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE index_test)test {
    return [self indexesInRange:everything options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE index_test)test {
    NSMutableIndexSet *passed = [NSMutableIndexSet indexSet];
    if (!range.length || !self.count) return passed;
    bool backwards = options & NSEnumerationReverse;
    NSUInteger index = backwards ? [self indexLessThanOrEqualToIndex:MIN(NSMaxRange(range) - 1, self.lastIndex)]
                                 : [self indexGreaterThanOrEqualToIndex:range.location];
    for (BOOL stop = NO; !stop && index != NSNotFound && NSLocationInRange(index, range);) {
        if (test(index, &stop)) [passed addIndex:index];
        index = backwards ? [self indexLessThanIndex:index] : [self indexGreaterThanIndex:index];
    }
    return passed;
}

@end
