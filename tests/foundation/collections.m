// test: foundation arc once
#include "objects.h"

static NSArray *letters(NSString *text) { return text.length ? [text componentsSeparatedByString:@" "] : @[]; }

static NSMutableOrderedSet *ordered(NSString *text) { return [NSMutableOrderedSet orderedSetWithArray:letters(text)]; }

static NSIndexSet *indexes_in(uint64_t bits) {
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    for (NSUInteger i = 0; i < 64; i++) {
        if (bits >> i & 1) [set addIndex:i];
    }
    return set;
}

static id archived(id object) {
    return [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

#define CHECK_ORDER(set, text) CHECK_OBJECT(letters(text), [set array])

TEST(ordered_set_edits_several_objects_at_once) {
    NSMutableOrderedSet *set = ordered(@"a b c d e f");
    [set removeObjectsAtIndexes:indexes_in(0x5)];
    CHECK_ORDER(set, @"b d e f");
    [set moveObjectsAtIndexes:indexes_in(0x3) toIndex:1];
    CHECK_ORDER(set, @"e b d f");
    [set replaceObjectsAtIndexes:indexes_in(0x5) withObjects:letters(@"x y")];
    CHECK_ORDER(set, @"x b y f");
    [set insertObjects:letters(@"p q") atIndexes:indexes_in(0x21)];
    CHECK_ORDER(set, @"p x b y f q");
    set[0] = @"q";
    CHECK_ORDER(set, @"p x b y f q");
    [set intersectSet:[NSSet setWithArray:letters(@"y q")]];
    CHECK_ORDER(set, @"y q");
}

TEST(ordered_set_keeps_alive_the_objects_that_it_moves) {
    NSMutableOrderedSet *set = [NSMutableOrderedSet new];
    @autoreleasepool {
        for (int i = 3; i > 0; i--) [set addObject:[NSMutableString stringWithFormat:@"item%d", i]];
    }
    [set exchangeObjectAtIndex:1 withObjectAtIndex:0];
    CHECK_ORDER(set, @"item2 item3 item1");
    [set sortUsingComparator:^(NSString *a, NSString *b) { return [a compare:b]; }];
    CHECK_ORDER(set, @"item1 item2 item3");
}

TEST(ordered_set_refuses_indexes_past_its_end) {
    NSMutableOrderedSet *set = ordered(@"a b");
    CHECK_RAISES(NSRangeException, (void)set[2]);
    CHECK_RAISES(NSRangeException, [set insertObject:@"c" atIndex:3]);
    CHECK_RAISES(NSRangeException, [set removeObjectAtIndex:2]);
    CHECK_RAISES(NSRangeException, [set removeObjectsInRange:NSMakeRange(1, 2)]);
    CHECK_RAISES(NSRangeException, [set removeObjectsAtIndexes:indexes_in(0x5)]);
    CHECK_ORDER(set, @"a b");
}

TEST(ordered_set_copy_stays_and_views_follow) {
    NSMutableOrderedSet *set = ordered(@"a b");
    NSOrderedSet *copy = [set copy];
    NSArray *array = set.array, *fixed = [array copy];
    NSSet *members = set.set;
    [set addObject:@"c"];
    CHECK_ORDER(copy, @"a b");
    CHECK_OBJECT(fixed, letters(@"a b"));
    CHECK_OBJECT(array, letters(@"a b c"));
    CHECK_OBJECT(members, [NSSet setWithArray:array]);
}

TEST(ordered_set_compares_and_searches) {
    CHECK([ordered(@"c a") isSubsetOfOrderedSet:ordered(@"a b c")]);
    CHECK(![ordered(@"b a") isEqual:ordered(@"a b")]);
    CHECK_ORDER([NSOrderedSet orderedSetWithArray:letters(@"a b c d") range:NSMakeRange(1, 2) copyItems:YES], @"b c");
    CHECK_OBJECT([ordered(@"b a") valueForKey:@"uppercaseString"], ordered(@"B A"));
    NSComparator compare = ^(NSString *a, NSString *b) { return [a compare:b]; };
    CHECK_EQ([ordered(@"z a c e") indexOfObject:@"d"
                                  inSortedRange:NSMakeRange(1, 3)
                                        options:NSBinarySearchingInsertionIndex
                                usingComparator:compare],
             3);
    CHECK_EQ([ordered(@"a b c d") indexOfObject:@"a" inSortedRange:NSMakeRange(1, 3) options:0 usingComparator:compare],
             NSNotFound);
}

TEST(array_checks_its_index_sets) {
    NSMutableArray *array = [letters(@"a b c") mutableCopy];
    CHECK_RAISES(NSInvalidArgumentException, [array objectsAtIndexes:nil]);
    CHECK_RAISES(NSInvalidArgumentException, [array insertObjects:letters(@"x") atIndexes:indexes_in(0x3)]);
    CHECK_RAISES(NSRangeException, [array replaceObjectsAtIndexes:indexes_in(0x9) withObjects:letters(@"x y")]);
    [array removeObjectsAtIndexes:indexes_in(0x5)];
    CHECK_OBJECT(array, letters(@"b"));
    NSBinarySearchingOptions after = NSBinarySearchingInsertionIndex | NSBinarySearchingLastEqual;
    NSComparator compare = ^(NSString *a, NSString *b) { return [a compare:b]; };
    CHECK_EQ([array indexOfObject:@"b" inSortedRange:NSMakeRange(0, 1) options:after usingComparator:compare], 1);
}

TEST(collections_may_be_given_themselves_or_nil) {
    NSMutableArray *array = [letters(@"a b") mutableCopy];
    [array setArray:array];
    [array replaceObjectsInRange:NSMakeRange(0, 1) withObjectsFromArray:array];
    CHECK_OBJECT(array, letters(@"a b b"));
    NSMutableDictionary *table = [@{@1 : @2} mutableCopy];
    [table setDictionary:table];
    CHECK_EQ(table.count, 1);
    CHECK(![@[] isEqualToArray:nil] && ![@{} isEqualToDictionary:nil]);
}

// The model is a word with a bit for each index.
TEST(index_set_agrees_with_a_model) {
    srandom(16);
    for (int round = 0; round < 1000; round++) {
        uint64_t bits = (uint64_t)random() & 0xffffff;
        NSRange range = {(NSUInteger)random() % 30, (NSUInteger)random() % 12};
        uint64_t inside = ((1ULL << range.length) - 1) << range.location, below = bits & ((1ULL << range.location) - 1);
        NSMutableIndexSet *set = [indexes_in(bits) mutableCopy], *seen = [NSMutableIndexSet new],
                          *runs = [seen mutableCopy];
        NSEnumerationOptions options = round % 2 ? NSEnumerationReverse : 0;
        [set enumerateIndexesInRange:range
                             options:options
                          usingBlock:^(NSUInteger i, __unused BOOL *stop) { [seen addIndex:i]; }];
        [set enumerateRangesInRange:range
                            options:options
                         usingBlock:^(NSRange run, __unused BOOL *stop) { [runs addIndexesInRange:run]; }];
        CHECK_OBJECT(seen, indexes_in(bits & inside));
        CHECK_OBJECT(runs, seen);
        CHECK_EQ([set intersectsIndexesInRange:range], (bits & inside) != 0);
        CHECK_EQ([set indexLessThanIndex:range.location], indexes_in(below).lastIndex);
        CHECK_EQ([set indexLessThanOrEqualToIndex:range.location],
                 indexes_in(bits & ((2ULL << range.location) - 1)).lastIndex);
        [set addIndexesInRange:range];
        CHECK_OBJECT(set, indexes_in(bits | inside));
        [set removeIndexesInRange:range];
        CHECK_OBJECT(set, indexes_in(bits & ~inside));
        [set removeIndexes:set];
        CHECK_EQ(set.count, 0);
    }
}

TEST(large_indexes_survive_merging_and_archives) {
    NSUInteger large = 1ULL << 40;
    NSMutableIndexSet *set = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(5, large)];
    [set addIndexesInRange:NSMakeRange(0, 5)];
    CHECK_EQ(set.count, large + 5);
    CHECK_OBJECT(archived(set), set);
    CHECK_RAISES(NSRangeException, [NSIndexSet indexSetWithIndex:NSNotFound]);
    NSIndexPath *path = [NSIndexPath indexPathWithIndexes:(const NSUInteger[]){1, large + 2, 3} length:3];
    CHECK_OBJECT(archived(path), path);
}

TEST(index_path_sorts_before_its_descendants) {
    NSIndexPath *parent = [NSIndexPath indexPathWithIndex:4], *child = [parent indexPathByAddingIndex:7];
    CHECK_EQ([parent compare:child], NSOrderedAscending);
    CHECK_EQ([child compare:parent], NSOrderedDescending);
    NSUInteger last;
    [child getIndexes:&last range:NSMakeRange(1, 1)];
    CHECK_EQ(last, 7);
    CHECK_RAISES(NSRangeException, [child getIndexes:&last range:NSMakeRange(2, 1)]);
}

TEST(sort_descriptors_take_nil_keys_and_values) {
    NSSortDescriptor *plain = [NSSortDescriptor sortDescriptorWithKey:nil ascending:NO];
    CHECK_OBJECT([letters(@"b c a") sortedArrayUsingDescriptors:@[ plain ]], letters(@"c b a"));
    NSArray *rows = @[ @{@"n" : @2}, @{}, @{@"n" : @1} ];
    NSSortDescriptor *by_number = [NSSortDescriptor sortDescriptorWithKey:@"n" ascending:YES];
    CHECK_OBJECT([rows sortedArrayUsingDescriptors:@[ by_number ]], @[ rows[1], rows[2], rows[0] ]);
    NSSortDescriptor *by_length = [NSSortDescriptor
        sortDescriptorWithKey:nil
                    ascending:YES
                   comparator:^(NSString *a, NSString *b) { return [@(a.length) compare:@(b.length)]; }];
    CHECK(by_length.comparator && !plain.comparator);
    CHECK_OBJECT([letters(@"z aaa bb") sortedArrayUsingDescriptors:@[ by_length.reversedSortDescriptor ]],
                 letters(@"aaa bb z"));
}

TEST(dictionary_lists_and_sorts_its_keys) {
    NSMutableDictionary *table =
        [NSMutableDictionary dictionaryWithSharedKeySet:[NSDictionary sharedKeySetForKeys:@[ @"a" ]]];
    [table addEntriesFromDictionary:@{@"a" : @3, @"b" : @1, @"c" : @2}];
    __unsafe_unretained id values[3] = {0}, keys[3] = {0};
    [table getObjects:values andKeys:keys count:2];
    CHECK(values[1] && table[keys[1]] == values[1] && !keys[2]);
    CHECK_OBJECT([table keysSortedByValueUsingComparator:^(NSNumber *a, NSNumber *b) { return [a compare:b]; }],
                 letters(@"b c a"));
}

TEST(concurrent_blocks_may_wait_for_one_another) {
    dispatch_group_t arrivals = dispatch_group_create();
    NSArray *all = letters(@"a b c");
    for (NSUInteger i = 0; i < all.count; i++) dispatch_group_enter(arrivals);
    [all
        enumerateObjectsWithOptions:NSEnumerationConcurrent
                         usingBlock:^(id object, NSUInteger i, __unused BOOL *stop) {
                             CHECK_EQ(object, all[i]);
                             dispatch_group_leave(arrivals);
                             CHECK_EQ(
                                 dispatch_group_wait(arrivals, dispatch_time(DISPATCH_TIME_NOW, 30 * NSEC_PER_SEC)), 0);
                         }];
}

TEST(counted_set_copy_shares_its_objects) {
    NSObject *object = [NSObject new];
    NSCountedSet *set = [NSCountedSet setWithArray:@[ object, object ]];
    CHECK_EQ([[set copy] countForObject:object], 2);
}

TEST(pointer_array_releases_what_it_drops) {
    NSPointerArray *array = NSPointerArray.strongObjectsPointerArray;
    __weak id watched;
    @autoreleasepool {
        id object = [NSObject new];
        watched = object;
        [array addPointer:(__bridge void *)object];
        [array insertPointer:NULL atIndex:0];
        CHECK_OBJECT([array copy], array);
    }
    CHECK(watched);
    array.count = 1;
    CHECK(!watched);
}

TEST(pointer_array_holds_what_is_no_object) {
    NSPointerArray *array = [NSPointerArray pointerArrayWithOptions:NSPointerFunctionsCStringPersonality];
    [array addPointer:"second"];
    [array insertPointer:"first" atIndex:0];
    [array removePointerAtIndex:0];
    CHECK_STR((const char *)[array pointerAtIndex:0], "second");
}

TEST(opaque_table_does_not_retain) {
    NSHashTable *table =
        [NSHashTable hashTableWithOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsObjectPointerPersonality];
    __weak id watched;
    @autoreleasepool {
        id object = [NSObject new];
        watched = object;
        [table addObject:object];
    }
    CHECK(!watched && table.count == 1);
}

TEST(tables_are_archived_and_copied) {
    NSMapTable *map = NSMapTable.strongToStrongObjectsMapTable;
    [map setObject:@1 forKey:@"one"];
    CHECK_OBJECT(
        [archived([map mutableCopy]) dictionaryRepresentation],
        @{@"one" : @1});
    NSHashTable *table = [NSHashTable hashTableWithOptions:0];
    [table addObject:@"only"];
    CHECK_OBJECT([archived([table mutableCopy]) allObjects], @[ @"only" ]);
}

@interface Evictions : NSObject <NSCacheDelegate>
@property NSMutableArray *objects;
@end

@implementation Evictions
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
    [self.objects addObject:object];
}
@end

TEST(cache_evicts_the_least_recently_used) {
    NS_VALID_UNTIL_END_OF_SCOPE Evictions *evicted = [Evictions new];
    evicted.objects = [NSMutableArray new];
    NSCache *cache = [NSCache new];
    cache.delegate = evicted;
    cache.countLimit = 2;
    for (NSString *key in letters(@"a b c")) {
        [cache setObject:key forKey:key cost:5];
        CHECK_OBJECT([cache objectForKey:@"a"], @"a");
    }
    CHECK_OBJECT(evicted.objects, letters(@"b"));
    cache.totalCostLimit = 9;
    CHECK_OBJECT(evicted.objects, letters(@"b c"));
    [cache removeAllObjects];
    [cache setObject:@"d" forKey:@"d" cost:9];
    CHECK_OBJECT(evicted.objects, letters(@"b c a"));
    CHECK_OBJECT([cache objectForKey:@"d"], @"d");
}
