// Ordered sets. Base's methods for several objects at once lose track of the indexes as the objects move, and free
// objects that they mean to put back. Like Base's, these rest on the few methods that a subclass must supply.
#include "collections.h"

static NSArray *copies(NSArray *objects, BOOL copy) {
    return copy ? [[[NSArray alloc] initWithArray:objects copyItems:YES] autorelease] : objects;
}

// Objects that the set has already are passed over.
static void insert_run(NSMutableOrderedSet *set, NSArray *objects, NSUInteger index) {
    for (id object in objects) {
        if (![set containsObject:object]) [set insertObject:object atIndex:index++];
    }
}

static void keep_members(NSMutableOrderedSet *set, id other) {
    for (NSUInteger i = set.count; i-- > 0;) {
        if (![other containsObject:set[i]]) [set removeObjectAtIndex:i];
    }
}

@implementation NSOrderedSet (RussetReading)

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copy {
    return [self initWithArray:copies([array subarrayWithRange:range], copy)];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copy {
    return [self initWithArray:set.array range:range copyItems:copy];
}

- (NSEnumerator *)objectEnumerator {
    return self.array.objectEnumerator;
}

- (NSEnumerator *)reverseObjectEnumerator {
    return self.array.reverseObjectEnumerator;
}

- (NSUInteger)hash {
    return self.count;
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
    if (!other || other.count != self.count) return NO;
    NSUInteger index = 0;
    for (id object in self) {
        if (![object isEqual:other[index++]]) return NO;
    }
    return YES;
}

// The order plays no part in this.
- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
    for (id object in self) {
        if (![other containsObject:object]) return NO;
    }
    return YES;
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator)compare {
    return remedy_search_sorted(self, object, range, options, compare);
}

- (id)valueForKey:(NSString *)key {
    if ([key hasPrefix:@"@"]) return [super valueForKey:[key substringFromIndex:1]];
    NSMutableArray *values = [NSMutableArray array];
    for (id object in self) {
        id value = [object valueForKey:key];
        if (value) [values addObject:value];
    }
    return [NSOrderedSet orderedSetWithArray:values];
}

@end

@implementation NSMutableOrderedSet (RussetEditing)

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    remedy_check_pairs(indexes, objects);
    remedy_check_indexes(indexes, self.count + objects.count);
    NSUInteger index = indexes.firstIndex;
    for (id object in objects) {
        [self insertObject:object atIndex:MIN(index, self.count)];
        index = [indexes indexGreaterThanIndex:index];
    }
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    remedy_check_indexes(indexes, self.count);
    for (NSUInteger i = indexes.lastIndex; i != NSNotFound; i = [indexes indexLessThanIndex:i])
        [self removeObjectAtIndex:i];
}

- (void)removeObjectsInRange:(NSRange)range {
    remedy_check_range(range, self.count);
    for (NSUInteger i = NSMaxRange(range); i-- > range.location;) [self removeObjectAtIndex:i];
}

// An object that is elsewhere in the set replaces nothing.
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    remedy_check_index(index, self.count);
    if (!object) [NSException raise:NSInvalidArgumentException format:@"an ordered set cannot hold nil"];
    if ([self containsObject:object] && ![self[index] isEqual:object]) return;
    [object retain];
    [self removeObjectAtIndex:index];
    [self insertObject:object atIndex:index];
    [object release];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    remedy_check_pairs(indexes, objects);
    [self removeObjectsAtIndexes:indexes];
    [self insertObjects:objects atIndexes:indexes];
}

- (void)replaceObjectsInRange:(NSRange)range withObjects:(const id[])objects count:(NSUInteger)count {
    NSArray *held = [NSArray arrayWithObjects:objects count:count];
    [self removeObjectsInRange:range];
    insert_run(self, held, range.location);
}

// The index counts the objects that stay.
- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
    remedy_check_indexes(indexes, self.count);
    remedy_check_index(index, self.count - indexes.count + 1);
    NSArray *held = [self objectsAtIndexes:indexes];
    [self removeObjectsAtIndexes:indexes];
    insert_run(self, held, index);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    NSArray *held = @[ self[MAX(first, second)], self[MIN(first, second)] ];
    if (first == second) return;
    NSMutableIndexSet *both = [NSMutableIndexSet indexSetWithIndex:first];
    [both addIndex:second];
    [self replaceObjectsAtIndexes:both withObjects:held];
}

- (void)intersectOrderedSet:(NSOrderedSet *)other {
    keep_members(self, other);
}

- (void)intersectSet:(NSSet *)other {
    keep_members(self, other);
}

@end
