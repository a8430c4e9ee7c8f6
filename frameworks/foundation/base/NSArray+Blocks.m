// Walking and searching an array or an ordered set with a block. In reverse, or through an index set, Base gave the
// block the position in the walk, not the object's index.
#include "remedies.h"

typedef void (^visitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^test)(id object, NSUInteger index, BOOL *stop);

enum { MOST_HELPERS = 16 };

// The caller and its helpers take indexes in turn. dispatch_apply would use no more threads than there are processors,
// so blocks that wait for one another would hang. A helper may start after the walk is over, and so owns neither the
// list nor the block, which it touches only while it holds an index.
static void walk_concurrently(id list, NSUInteger count, visitor visit) {
    if (!count) return;
    void *objects = list, *block = visit;
    __block NSUInteger next = 0, unfinished = count;
    __block BOOL stop = NO;
    dispatch_semaphore_t finished = dispatch_semaphore_create(0);
    dispatch_block_t work = [^{
        for (NSUInteger i; (i = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < count;) {
            BOOL stop_now = NO;
            if (!__atomic_load_n(&stop, __ATOMIC_RELAXED))
                ((visitor)block)([(id)objects objectAtIndex:i], i, &stop_now);
            if (stop_now) __atomic_store_n(&stop, YES, __ATOMIC_RELAXED);
            if (!__atomic_sub_fetch(&unfinished, 1, __ATOMIC_ACQ_REL)) dispatch_semaphore_signal(finished);
        }
    } copy];
    for (NSUInteger i = 1; i < count && i <= MOST_HELPERS; i++) dispatch_async(dispatch_get_global_queue(0, 0), work);
    @try {
        work();
    } @catch (id exception) {
        russet_fatal("a concurrent enumeration cannot pass on an exception: %s", [exception description].UTF8String);
    }
    dispatch_semaphore_wait(finished, DISPATCH_TIME_FOREVER);
    [finished release];
    [work release];
}

static void walk_all(id list, NSEnumerationOptions options, visitor visit) {
    NSUInteger count = [list count], index = 0;
    BOOL stop = NO;
    if (options & NSEnumerationConcurrent) {
        walk_concurrently(list, count, visit);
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
