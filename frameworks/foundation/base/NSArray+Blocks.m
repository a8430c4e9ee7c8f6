// Walking and searching an array or an ordered set with a block. In reverse, or through an index set, Base gave the
// block the position in the walk, not the object's index.
#include "remedies.h"

typedef void (^visitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^test)(id object, NSUInteger index, BOOL *stop);

static void walk_all(id list, NSEnumerationOptions options, visitor visit) {
    NSUInteger count = [list count], index = 0;
    __block BOOL stop = NO;
    if (options & NSEnumerationConcurrent) {
        dispatch_apply(count, DISPATCH_APPLY_AUTO, ^(size_t i) {
            BOOL stop_now = NO;
            if (!__atomic_load_n(&stop, __ATOMIC_RELAXED)) visit([list objectAtIndex:i], i, &stop_now);
            if (stop_now) __atomic_store_n(&stop, YES, __ATOMIC_RELAXED);
        });
    } else if (options & NSEnumerationReverse) {
        while (!stop && count-- > 0) visit([list objectAtIndex:count], count, &stop);
    } else {
        for (id object in list) {
            visit(object, index++, &stop);
            if (stop) break;
        }
    }
}

// With no index set, the walk takes every object.
static void walk(id list, NSIndexSet *indexes, NSEnumerationOptions options, visitor visit) {
    if (!indexes) return walk_all(list, options, visit);
    if ([indexes count] > 0 && [indexes lastIndex] >= [list count])
        [NSException raise:NSRangeException
                    format:@"index %lu is past the end of %lu objects", [indexes lastIndex], [list count]];
    [indexes enumerateIndexesWithOptions:options
                              usingBlock:^(NSUInteger i, BOOL *stop) { visit([list objectAtIndex:i], i, stop); }];
}

static NSUInteger find_first(id list, NSIndexSet *indexes, NSEnumerationOptions options, test passes) {
    __block NSUInteger found = NSNotFound;
    walk(list, indexes, options & ~NSEnumerationConcurrent, ^(id object, NSUInteger index, BOOL *stop) {
        if (!passes(object, index, stop)) return;
        found = index;
        *stop = YES;
    });
    return found;
}

static NSIndexSet *find_all(id list, NSIndexSet *indexes, NSEnumerationOptions options, test passes) {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    walk(list, indexes, options, ^(id object, NSUInteger index, BOOL *stop) {
        if (!passes(object, index, stop)) return;
        @synchronized(found) {
            [found addIndex:index];
        }
    });
    return found;
}

static NSIndexSet *required(NSIndexSet *indexes) {
    if (!indexes) [NSException raise:NSInvalidArgumentException format:@"the index set is nil"];
    return indexes;
}

// The two classes share no superclass that could hold these.
#define BLOCK_METHODS                                                                                                  \
    -(void)enumerateObjectsWithOptions : (NSEnumerationOptions)options usingBlock : (visitor)block {                   \
        walk(self, nil, options, block);                                                                               \
    }                                                                                                                  \
    -(void)enumerateObjectsAtIndexes : (NSIndexSet *)set options : (NSEnumerationOptions)options usingBlock            \
        : (visitor)block {                                                                                             \
        walk(self, required(set), options, block);                                                                     \
    }                                                                                                                  \
    -(NSUInteger)indexOfObjectWithOptions : (NSEnumerationOptions)options passingTest : (test)block {                  \
        return find_first(self, nil, options, block);                                                                  \
    }                                                                                                                  \
    -(NSUInteger)indexOfObjectAtIndexes : (NSIndexSet *)set options : (NSEnumerationOptions)options passingTest        \
        : (test)block {                                                                                                \
        return find_first(self, required(set), options, block);                                                        \
    }                                                                                                                  \
    -(NSIndexSet *)indexesOfObjectsWithOptions : (NSEnumerationOptions)options passingTest : (test)block {             \
        return find_all(self, nil, options, block);                                                                    \
    }                                                                                                                  \
    -(NSIndexSet *)indexesOfObjectsAtIndexes : (NSIndexSet *)set options : (NSEnumerationOptions)options passingTest   \
        : (test)block {                                                                                                \
        return find_all(self, required(set), options, block);                                                          \
    }

@implementation NSArray (RussetBlocks)
BLOCK_METHODS
@end

@implementation NSOrderedSet (RussetBlocks)
BLOCK_METHODS
@end
