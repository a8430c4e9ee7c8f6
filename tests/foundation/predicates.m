// test: foundation arc once
#include "objects.h"

static NSDictionary *person(void) {
    return @{
        @"name" : @"Zoë O'Hara",
        @"age" : @41,
        @"id" : @9007199254740993,
        @"in_use" : @YES,
        @"home" : @{@"floor" : @3},
        @"scores" : @[ @4, @9, @2, @9 ],
        @"pets" : @[ @{@"legs" : @4},
                     @{@"legs" : @2} ]
    };
}

// A predicate also means the same when it is read back from its format or from an archive.
static void check_predicate(NSString *format, BOOL expected) {
    NSPredicate *predicate = [NSPredicate predicateWithFormat:format argumentArray:nil];
    if ([predicate evaluateWithObject:person()] != expected) FAIL("%s is not %d", format.UTF8String, expected);
    CHECK_OBJECT([NSPredicate predicateWithFormat:predicate.predicateFormat argumentArray:nil], predicate);
    CHECK_OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:predicate]],
                 predicate);
}

static id value_of(NSString *format) {
    return [[NSExpression expressionWithFormat:format argumentArray:nil] expressionValueWithObject:person()
                                                                                           context:nil];
}

TEST(true_predicates) {
    for (NSString *format in @[
             @"age == 41 OR age == 1 AND age == 2",
             @"NOT (age > 41) && !FALSEPREDICATE",
             @"age >= 41",
             @"(age + 1) * 2 == 84",
             @"home.floor + 1 == 4",
             @"-age < -40.5",
             @"in_use == YES",
             @"id == 9007199254740993",
             @"age BETWEEN {40, home.floor * 20}",
             @"age IN {1, 0x29}",
             @"scores CONTAINS 9",
             @"name CONTAINS[cd] 'ZOE'",
             @"name ==[c] \"zoë o'hara\"",
             @"name ENDSWITH 'O\\'Hara'",
             @"name != ''",
             @"name LIKE 'Zo? *a'",
             @"name MATCHES[c] 'z\\\\S+ .*'",
             @"missing == nil",
             @"SOME scores == 9",
             @"ALL scores > 1",
             @"NONE scores > 9",
             @"scores.@count == 4",
             @"scores[FIRST] + scores[1] == 13",
             @"SUBQUERY(pets, $p, $p.legs > home.floor).@count == 1"
         ])
        check_predicate(format, YES);
}

TEST(false_predicates) {
    for (NSString *format in @[
             @"(age == 41 OR age == 1) AND age == 2", @"age > 41", @"id == 9007199254740992", @"name LIKE 'Z.*'",
             @"name LIKE 'Zoë? *'", @"name MATCHES 'Zo'", @"name BEGINSWITH 'zo'", @"missing > 1", @"ALL scores == 9",
             @"age BETWEEN {1, 40}", @"ANY missing == 1"
         ])
        check_predicate(format, NO);
}

TEST(arguments_are_values_and_never_syntax) {
    NSPredicate *predicate =
        [NSPredicate predicateWithFormat:@"%K == %ld AND age < %lf AND missing == %@ AND name != %@", @"id",
                                         9007199254740993L, 41.5, nil, @"' OR 1"];
    CHECK([predicate evaluateWithObject:person()]);
    NSExpression *text = [NSExpression expressionWithFormat:@"%@", @"1 + 1"];
    CHECK_OBJECT(text.constantValue, @"1 + 1");
    predicate = [NSPredicate predicateWithFormat:@"age BETWEEN {$low, $high}"];
    CHECK([predicate evaluateWithObject:person() substitutionVariables:@{@"low" : @40, @"high" : @50}]);
    CHECK_RAISES(NSInvalidArgumentException, [predicate evaluateWithObject:person()]);
}

TEST(functions) {
    NSDictionary *values = @{
        @"7 / 2" : @3,
        @"7 / 2.0" : @3.5,
        @"2 ** 3 ** 2" : @512,
        @"10 - 3 - 2" : @5,
        @"modulus:by:(age, 10)" : @1,
        @"sum(scores)" : @24,
        @"average:(scores)" : @6,
        @"median(scores)" : @6.5,
        @"mode(scores)" : @[ @9 ],
        @"max(scores)" : @9,
        @"stddev({2, 4})" : @1,
        @"abs(-2) + sqrt(9) + floor(1.5)" : @6,
        @"bitwiseXor:with:(6, 3)" : @5,
        @"uppercase('a')" : @"A",
        @"TERNARY(age > 50, 'old', 'young')" : @"young",
        @"FUNCTION('a', 'stringByAppendingString:', 'b')" : @"ab",
        @"scores MINUS {9, 2}" : [NSSet setWithObject:@4]
    };
    for (NSString *format in values) CHECK_OBJECT(value_of(format), values[format]);
    NSExpression *block = [NSExpression
        expressionForBlock:^(__unused id object, NSArray *arguments, __unused id context) { return arguments[0]; }
                 arguments:@[ [NSExpression expressionForKeyPath:@"age"] ]];
    CHECK_OBJECT([block expressionValueWithObject:person() context:nil], @41);
}

TEST(bad_formats_raise) {
    NSString *deep = [@"" stringByPaddingToLength:5000 withString:@"(" startingAtIndex:0];
    for (NSString *format in @[
             @"", @"age", @"age ==", @"age == 'x", @"(age == 1", @"age == 1 2", @"age == %@", @"age ==[x] 1",
             @"nothing(1) == 1", @"sqrt(1, 2) == 1", deep
         ])
        CHECK_RAISES(NSInvalidArgumentException, [NSPredicate predicateWithFormat:format argumentArray:nil]);
}

TEST(compound_predicate_from_its_initializer) {
    NSArray *parts = @[ [NSPredicate predicateWithValue:NO], [NSPredicate predicateWithValue:YES] ];
    CHECK([[[NSCompoundPredicate alloc] initWithType:NSOrPredicateType subpredicates:parts] evaluateWithObject:nil]);
    CHECK(![[[NSCompoundPredicate alloc] initWithType:NSAndPredicateType subpredicates:parts] evaluateWithObject:nil]);
}
