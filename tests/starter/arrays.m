// NSArray.
#include "mortal.h"
#include "pooled.h"

#import <Foundation/Foundation.h>

// A mutable array of one word repeated, with only the two methods that a subclass must have.
@interface Repeated : NSArray
@property NSUInteger count;
@end

@implementation Repeated
@synthesize count = _count;
- (id)objectAtIndex:(NSUInteger)index {
    return @"again";
}
@end

static NSUInteger count_seen_in_load = 1;

@interface Early : NSObject
@end

@implementation Early
+ (void)load {
    count_seen_in_load = [@[] count] + [@"" length];
}
@end

TEST(literals_work_in_load) { CHECK_EQ(count_seen_in_load, 0); }

POOLED_TEST(every_way_of_making_gives_an_equal_array) {
    id objects[] = {@"a", [NSString stringWithUTF8String:"b"]};
    NSArray<NSString *> *literal = @[ @"a", @"b" ];
    NSArray *forms[] = {
        [NSArray arrayWithObjects:@"a", @"b", nil],
        [NSArray arrayWithObjects:objects count:2],
        [NSArray arrayWithArray:literal],
        [[NSArray arrayWithObject:@"a"] arrayByAddingObject:@"b"],
        [[@[] arrayByAddingObject:@"a"] arrayByAddingObject:@"b"],
        [[[NSArray alloc] initWithObjects:@"a", @"b", nil] autorelease],
        [[[NSArray alloc] initWithObjects:objects count:2] autorelease],
        [[[NSArray alloc] initWithArray:literal] autorelease],
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        NSArray *array = forms[i];
        CHECK_EQ(array.count, 2);
        CHECK([array[0] isEqual:@"a"] && [[array objectAtIndex:1] isEqual:@"b"]);
        CHECK(array.firstObject == array[0] && array.lastObject == array[1]);
        CHECK([array isEqual:literal] && array.hash == literal.hash);
    }
}

POOLED_TEST(the_empty_array_outlives_its_uses) {
    for (int round = 0; round < 3; round++) {
        @autoreleasepool {
            NSArray *forms[] = {
                @[],
                [NSArray array],
                [[NSArray new] autorelease],
                [[@[] copy] autorelease],
                [NSArray arrayWithArray:nil],
                [NSArray arrayWithObjects:NULL count:0]
            };
            for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
                CHECK([forms[i] isEqualToArray:@[]] && !forms[i].firstObject && !forms[i].lastObject);
                for (id object in forms[i]) FAIL("found %p", (void *)object);
            }
        }
    }
}

POOLED_TEST(an_array_owns_its_elements) {
    id first = mortal("first"), second = mortal("second");
    NSArray *array = [[NSArray alloc] initWithObjects:first, second, first, nil];
    [first release];
    [second release];
    NSArray *copy = [array copy];
    CHECK_EQ(copy, array);
    [array release];
    CHECK_JOURNAL("");
    [copy release];
    CHECK_JOURNAL("second, first");
}

POOLED_TEST(a_for_in_loop_sees_each_element_in_order) {
    NSArray *array = @[];
    for (NSUInteger count = 1; count <= 50; count++) {
        array = [array arrayByAddingObject:[[NSObject new] autorelease]];
        NSUInteger seen = 0;
        for (id object in array) CHECK_EQ(object, array[seen++]);
        CHECK_EQ(seen, count);
    }
}

POOLED_TEST(searching_and_comparing_go_by_value) {
    NSArray *array = @[ @"a", @"b", @"b" ];
    CHECK_EQ([array indexOfObject:[NSString stringWithUTF8String:"b"]], 1);
    CHECK_EQ([array indexOfObject:@"c"], NSNotFound);
    CHECK([array containsObject:@"a"] && ![array containsObject:nil]);
    CHECK(![array isEqual:@[ @"a", @"b" ]] && ![array isEqual:@[ @"a", @"b", @"c" ]]);
    CHECK(![@[] isEqual:@""] && ![@[] isEqualToArray:nil]);
}

POOLED_TEST(a_description_quotes_all_but_plain_words) {
    NSArray *array = @[ @"word", @"two \"words\"\n", @[ @"" ] ];
    CHECK_STR(array.description.UTF8String,
              "(\n    word,\n    \"two \\\"words\\\"\\n\",\n    (\n        \"\"\n    )\n)");
    CHECK_STR(@[].description.UTF8String, "(\n)");
    CHECK_STR(([@[ @"a", [NSObject class] ] componentsJoinedByString:@"、"].UTF8String), "a、NSObject");
}

POOLED_TEST(a_subclass_inherits_the_rest) {
    Repeated *repeated = [[Repeated new] autorelease];
    repeated.count = 2;
    NSArray *copy = [[repeated copy] autorelease];
    repeated.count = 3;
    CHECK([copy isEqual:@[ @"again", @"again" ]]);
    CHECK_STR([repeated componentsJoinedByString:@" "].UTF8String, "again again again");
}

POOLED_TEST(misuse_names_the_cause) {
    id volatile nothing = nil;
    id one[] = {@"a"};
    CHECK_DIES("objectAtIndex:]: index 1 is out of range; there are 1", (void)@[ @"a" ][1]);
    CHECK_DIES("cannot hold nil, which was given for index 1", (void)@[ @"a", nothing ]);
    CHECK_DIES("out of memory for an array", [NSArray arrayWithObjects:one count:SIZE_MAX / 8 + 2]);
}

TEST(a_mutable_copy_points_to_a_foundation_that_has_one) {
    CHECK_DIES("lacks NSMutableArray; build with --foundation gnustep", (void)[@[ @"a" ] mutableCopy]);
    CHECK_DIES("lacks NSMutableString; build with --foundation gnustep", (void)[@"a" mutableCopy]);
}
