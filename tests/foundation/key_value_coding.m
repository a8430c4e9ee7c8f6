// test: foundation arc once -fobjc-arc-exceptions -Wno-unused-parameter
// Key-value coding, and the collections that stand for a key.
#include "observer.h"

#include <objc/runtime.h>

@interface Crate : NSObject {
  @public
    id _strong;
    __weak id _weak;
    __unsafe_unretained id _unsafe;
    BOOL _isOpen;
    NSRect frame;
    unsigned _bits : 3;
    NSMutableArray *_bare;
    NSMutableSet *_tags;
    NSMutableOrderedSet *_ranks;
}
@property short depth;
@property(copy) NSArray *labels;
@end

@implementation Crate
- (BOOL)validateDepth:(id *)value error:(NSError **)error {
    *value = @(MIN([*value intValue], 9));
    return YES;
}
@end

// Has to-many accessors, and no collection that a key could reach.
@interface Shelf : NSObject
@property NSMutableArray *storage;
@end

@implementation Shelf
- (NSUInteger)countOfBooks {
    return self.storage.count;
}
- (id)objectInBooksAtIndex:(NSUInteger)index {
    return self.storage[index];
}
- (void)insertObject:(id)book inBooksAtIndex:(NSUInteger)index {
    [self.storage insertObject:book atIndex:index];
}
- (void)removeBooksAtIndexes:(NSIndexSet *)indexes {
    [self.storage removeObjectsAtIndexes:indexes];
}
- (NSUInteger)countOfRanks {
    return self.storage.count;
}
- (NSArray *)ranksAtIndexes:(NSIndexSet *)indexes {
    return [self.storage objectsAtIndexes:indexes];
}
- (NSUInteger)indexInRanksOfObject:(id)rank {
    return [self.storage indexOfObject:rank];
}
- (NSUInteger)countOfTags {
    return self.storage.count;
}
- (NSEnumerator *)enumeratorOfTags {
    return self.storage.objectEnumerator;
}
- (id)memberOfTags:(id)tag {
    return [self.storage containsObject:tag] ? tag : nil;
}
- (void)addTagsObject:(id)tag {
    if (![self memberOfTags:tag]) [self.storage addObject:tag];
}
- (void)removeTags:(NSSet *)tags {
    [self.storage removeObjectsInArray:tags.allObjects];
}
@end

static Shelf *shelf_with(NSArray *objects) {
    Shelf *shelf = [Shelf new];
    shelf.storage = [objects mutableCopy];
    return shelf;
}

static NSSet *set(NSArray *objects) { return [NSSet setWithArray:objects]; }

static NSDictionary *change_at(NSKeyValueChange kind, NSRange range, NSArray *old, NSArray *new) {
    NSMutableDictionary *change = [NSMutableDictionary dictionaryWithObject:@(kind) forKey:@"kind"];
    [change setValue:[NSIndexSet indexSetWithIndexesInRange:range] forKey:@"indexes"];
    [change setValue:old forKey:@"old"];
    [change setValue:new forKey:@"new"];
    return change;
}

TEST(ivars_keep_their_ownership) {
    Crate *crate = [Crate new];
    __weak id strong, weak, unsafe;
    @autoreleasepool {
        NSArray *objects = @[ [NSObject new], [NSObject new], [NSObject new] ];
        [crate setValuesForKeysWithDictionary:@{@"strong" : objects[0], @"weak" : objects[1], @"unsafe" : objects[2]}];
        CHECK_EQ([crate valueForKey:@"weak"], objects[1]);
        CHECK_EQ([crate valueForKey:@"unsafe"], objects[2]);
        strong = objects[0], weak = objects[1], unsafe = objects[2];
    }
    @autoreleasepool {
        CHECK(strong && !weak && !unsafe && !crate->_weak);
        [crate setValuesForKeysWithDictionary:@{@"strong" : [NSNull null]}];
    }
    CHECK(!strong && !crate->_strong);
}

TEST(the_older_methods_keep_ownership_too) {
    Crate *crate = [Crate new];
    @autoreleasepool {
        [crate takeStoredValue:[NSObject new] forKey:@"weak"];
    }
    CHECK_EQ([crate storedValueForKey:@"weak"], nil);
}

TEST(scalars_and_structs_are_converted) {
    Crate *crate = [Crate new];
    [crate setValue:@"-12" forKey:@"depth"];
    [crate setValue:@YES forKey:@"open"];
    [crate setValue:[NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] forKey:@"frame"];
    CHECK(crate.depth == -12 && crate->_isOpen && crate->frame.size.height == 4);
    CHECK_OBJECT([crate valueForKey:@"frame"], [NSValue valueWithRect:crate->frame]);
    id value = @20;
    CHECK([crate validateValue:&value forKey:@"depth" error:NULL]);
    CHECK_OBJECT(value, @9);
}

TEST(what_cannot_be_set_raises) {
    Crate *crate = [Crate new];
    CHECK_RAISES(NSInvalidArgumentException, [crate setValue:nil forKey:@"depth"]);
    CHECK_RAISES(NSInvalidArgumentException, [crate setValue:[NSValue valueWithSize:NSZeroSize] forKey:@"frame"]);
    CHECK_RAISES(NSUndefinedKeyException, [crate setValue:@1 forKey:@"bits"]);
    CHECK_RAISES(NSUndefinedKeyException, [crate valueForKey:@""]);
    CHECK_RAISES(NSUndefinedKeyException, [crate valueForKey:[@"" stringByPaddingToLength:999
                                                                               withString:@"é"
                                                                          startingAtIndex:0]]);
}

TEST(to_many_accessors_give_live_collections) {
    Shelf *shelf = shelf_with(@[ @1 ]);
    NSArray *books = [shelf valueForKey:@"books"];
    NSOrderedSet *ranks = [shelf valueForKey:@"ranks"];
    NSSet *tags = [shelf valueForKey:@"tags"];
    [shelf.storage addObject:@2];
    CHECK_OBJECT(books, @[ @1, @2 ]);
    CHECK([ranks isKindOfClass:[NSOrderedSet class]] && [ranks indexOfObject:@2] == 1);
    CHECK_OBJECT(ranks.array, @[ @1, @2 ]);
    CHECK_OBJECT(tags, set(@[ @1, @2 ]));
    CHECK_OBJECT([tags valueForKeyPath:@"@sum.self"], @3);
}

static void check_array(id owner, NSString *key) {
    Observer *observer = observe(owner, key, OLD_AND_NEW);
    NSMutableArray *array = [owner mutableArrayValueForKey:key];
    [array addObject:@1];
    CHECK_TOLD(observer, change_at(NSKeyValueChangeInsertion, NSMakeRange(0, 1), nil, @[ @1 ]));
    [array addObjectsFromArray:@[ @2, @3 ]];
    array[0] = @0;
    CHECK_OBJECT([owner valueForKey:key], @[ @0, @2, @3 ]);
    [observer.changes removeAllObjects];
    [array removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 2)]];
    CHECK_TOLD(observer, change_at(NSKeyValueChangeRemoval, NSMakeRange(0, 2), @[ @0, @2 ], nil));
    CHECK_RAISES(NSRangeException, [array removeObjectAtIndex:1]);
    CHECK_OBJECT(array, @[ @3 ]);
    CHECK_TOLD(observer);
}

TEST(an_array_changes_its_key_in_each_way) {
    check_array(shelf_with(@[]), @"books");
    check_array([Crate new], @"labels");
    check_array([Crate new], @"bare");
    check_array([NSMutableDictionary dictionary], @"anything");
}

TEST(an_ordered_set_leaves_out_duplicates) {
    Crate *crate = [Crate new];
    Observer *observer = observe(crate, @"ranks", OLD_AND_NEW);
    NSMutableOrderedSet *ranks = [@{@"crate" : crate} mutableOrderedSetValueForKeyPath:@"crate.ranks"];
    [ranks addObjectsFromArray:@[ @1, @1, @2 ]];
    [ranks addObject:@2];
    CHECK_TOLD(observer, change_at(NSKeyValueChangeInsertion, NSMakeRange(0, 2), nil, @[ @1, @2 ]));
    [ranks replaceObjectAtIndex:0 withObject:@3];
    CHECK_TOLD(observer, change_at(NSKeyValueChangeReplacement, NSMakeRange(0, 1), @[ @1 ], @[ @3 ]));
    [ranks removeObject:@2];
    CHECK_OBJECT(crate->_ranks.array, @[ @3 ]);
}

TEST(a_set_reports_only_the_members_that_change) {
    for (id owner in @[ [Crate new], shelf_with(@[]) ]) {
        NSMutableSet *tags = [owner mutableSetValueForKey:@"tags"];
        [tags addObject:@1];
        Observer *observer = observe(owner, @"tags", OLD_AND_NEW);
        [tags unionSet:set(@[ @1, @2, @3 ])];
        CHECK_TOLD(
            observer,
            @{@"kind" : @(NSKeyValueChangeInsertion),
              @"new" : set(@[ @2, @3 ])});
        [tags intersectSet:set(@[ @1, @2, @9 ])];
        CHECK_TOLD(
            observer,
            @{@"kind" : @(NSKeyValueChangeRemoval),
              @"old" : set(@[ @3 ])});
        [tags setSet:set(@[ @2, @4 ])];
        CHECK_TOLD(
            observer,
            @{@"kind" : @(NSKeyValueChangeReplacement),
              @"old" : set(@[ @1 ]),
              @"new" : set(@[ @4 ])});
        CHECK_OBJECT([owner valueForKey:@"tags"], set(@[ @2, @4 ]));
    }
}

TEST(accessors_called_directly_tell_observers) {
    Shelf *shelf = shelf_with(@[ @1 ]);
    Observer *books = observe(shelf, @"books", OLD_AND_NEW), *count = observe(shelf, @"books.@count", OLD_AND_NEW);
    [shelf insertObject:@2 inBooksAtIndex:1];
    CHECK_TOLD(books, change_at(NSKeyValueChangeInsertion, NSMakeRange(1, 1), nil, @[ @2 ]));
    CHECK_TOLD(count, setting(@1, @2));
    Observer *tags = observe(shelf, @"tags", OLD_AND_NEW);
    [shelf removeTags:set(@[ @2, @5 ])];
    CHECK_TOLD(
        tags,
        @{@"kind" : @(NSKeyValueChangeRemoval),
          @"old" : set(@[ @2 ])});
}

TEST(operators_serve_every_collection) {
    NSArray *rows = @[ @{@"n" : @4, @"in" : @[ @1, @2 ]}, @{@"n" : @1, @"in" : @[ @2 ]}, @{@"n" : @1}, @{} ];
    for (id collection in @[ rows, set(rows), [NSOrderedSet orderedSetWithArray:rows] ]) {
        NSDictionary *expected =
            @{@"@count" : @4,
              @"@sum.n" : @6,
              @"@avg.n" : @1.5,
              @"@max.n" : @4,
              @"@min.n" : @1,
              @"@sum.in.@count" : @3};
        for (NSString *path in expected) CHECK_OBJECT([collection valueForKeyPath:path], expected[path]);
        CHECK_EQ([[collection valueForKeyPath:@"@unionOfObjects.n"] count], 3);
        CHECK_EQ([[collection valueForKeyPath:@"@distinctUnionOfObjects.n"] count], 2);
        CHECK_EQ([[collection valueForKeyPath:@"@unionOfArrays.in"] count], 3);
        CHECK_EQ([[collection valueForKeyPath:@"@distinctUnionOfArrays.in"] count], 2);
        CHECK_RAISES(NSInvalidArgumentException, [collection valueForKeyPath:@"@median.n"]);
    }
    CHECK_OBJECT([rows valueForKey:@"n"], @[ @4, @1, @1, [NSNull null] ]);
    CHECK_OBJECT([[[NSOrderedSet orderedSetWithArray:rows] valueForKey:@"n"] array], @[ @4, @1 ]);
    CHECK_OBJECT(([@[ rows, rows ] valueForKey:@"@firstObject"]), rows);
}

TEST(sums_are_exact) {
    CHECK_EQ(([[@[ @(1LL << 62), @1 ] valueForKeyPath:@"@sum.self"] longLongValue]), (1LL << 62) + 1);
    NSDecimalNumber *tenth = [NSDecimalNumber decimalNumberWithString:@"0.1"];
    CHECK_OBJECT(([[@[ tenth, tenth, tenth ] valueForKeyPath:@"@sum.self"] description]), @"0.3");
}
