// Keys and operators on collections, such as @sum.price. Base's lose large integers and trip over nil, and its ordered
// sets have none.
#include "kvc.h"

NSKeyValueOperator const NSAverageKeyValueOperator = @"avg";
NSKeyValueOperator const NSCountKeyValueOperator = @"count";
NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator = @"distinctUnionOfArrays";
NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator = @"distinctUnionOfObjects";
NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator = @"distinctUnionOfSets";
NSKeyValueOperator const NSMaximumKeyValueOperator = @"max";
NSKeyValueOperator const NSMinimumKeyValueOperator = @"min";
NSKeyValueOperator const NSSumKeyValueOperator = @"sum";
NSKeyValueOperator const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSKeyValueOperator const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

// Leaves out those that are nil.
static NSArray *values_at(id collection, NSString *path) {
    NSMutableArray *values = [NSMutableArray array];
    for (id member in collection) {
        id value = [member valueForKeyPath:path];
        if (value) [values addObject:value];
    }
    return values;
}

static NSArray *joined(NSArray *collections) {
    NSMutableArray *values = [NSMutableArray array];
    for (id collection in collections)
        for (id value in collection) [values addObject:value];
    return values;
}

static id distinct(id collection, NSArray *values) {
    if ([collection isKindOfClass:[NSSet class]]) return [NSSet setWithArray:values];
    NSMutableSet *seen = [NSMutableSet set];
    NSMutableArray *firsts = [NSMutableArray array];
    for (id value in values) {
        if (![seen member:value]) [firsts addObject:value];
        [seen addObject:value];
    }
    return firsts;
}

static id extreme(NSArray *values, NSComparisonResult order) {
    id best = nil;
    for (id value in values)
        if (value != [NSNull null] && (!best || [(NSNumber *)value compare:best] == order)) best = value;
    return best;
}

static NSNumber *decimal_sum(NSArray *values, NSUInteger divisor) {
    NSDecimalNumber *sum = [NSDecimalNumber zero];
    for (id value in values)
        if (value != [NSNull null])
            sum = [sum decimalNumberByAdding:[NSDecimalNumber decimalNumberWithString:[value description]]];
    return divisor == 1 ? sum
                        : [sum decimalNumberByDividingBy:[NSDecimalNumber decimalNumberWithMantissa:divisor
                                                                                           exponent:0
                                                                                         isNegative:NO]];
}

// Integers are added apart from the rest, so that their sum is exact.
static NSNumber *sum(NSArray *values, NSUInteger divisor) {
    __int128 whole = 0;
    double rest = 0;
    for (id value in values) {
        if (value == [NSNull null]) continue;
        if ([value isKindOfClass:[NSDecimalNumber class]]) return decimal_sum(values, divisor);
        char type = [value isKindOfClass:[NSNumber class]] ? *[value objCType] : _C_DBL;
        if (type == _C_DBL || type == _C_FLT)
            rest += [value doubleValue];
        else
            whole += type == _C_ULNG_LNG ? (__int128)[value unsignedLongLongValue] : [value longLongValue];
    }
    __int128 quotient = whole / divisor;
    if (rest != 0 || whole % divisor || quotient < LLONG_MIN || quotient > ULLONG_MAX)
        return @(((double)whole + rest) / (double)divisor);
    return quotient > LLONG_MAX ? @((unsigned long long)quotient) : @((long long)quotient);
}

static id apply_operator(id collection, NSString *name, NSString *path) {
    NSUInteger count = [collection count];
    if ([name isEqual:NSCountKeyValueOperator]) return @(count);
    NSArray *values = values_at(collection, path);
    if ([name isEqual:NSSumKeyValueOperator]) return sum(values, 1);
    if ([name isEqual:NSAverageKeyValueOperator]) return count ? sum(values, count) : nil;
    if ([name isEqual:NSMaximumKeyValueOperator]) return extreme(values, NSOrderedDescending);
    if ([name isEqual:NSMinimumKeyValueOperator]) return extreme(values, NSOrderedAscending);
    if ([name isEqual:NSUnionOfObjectsKeyValueOperator]) return values;
    if ([name isEqual:NSDistinctUnionOfObjectsKeyValueOperator]) return distinct(collection, values);
    if ([name isEqual:NSUnionOfArraysKeyValueOperator] || [name isEqual:NSUnionOfSetsKeyValueOperator])
        return joined(values);
    if ([name isEqual:NSDistinctUnionOfArraysKeyValueOperator] || [name isEqual:NSDistinctUnionOfSetsKeyValueOperator])
        return distinct(collection, joined(values));
    [NSException raise:NSInvalidArgumentException format:@"There is no collection operator @%@", name];
    return nil;
}

static id value_at_path(id collection, NSString *path) {
    NSString *rest, *key = key_path_split(path, &rest);
    if (!rest) return [collection valueForKey:key];
    if ([key hasPrefix:@"@"]) return apply_operator(collection, [key substringFromIndex:1], rest);
    return [[collection valueForKey:key] valueForKeyPath:rest];
}

// A key that starts with @ is the collection's own. Any other is its members', and gives a collection of their values.
static id value_for_key(id collection, NSString *key, Class result_class, id for_nil) {
    if ([key hasPrefix:@"@"]) {
        SEL selector = @selector(valueForKey:);
        IMP plain = class_getMethodImplementation([NSObject class], selector);
        return ((id(*)(id, SEL, id))plain)(collection, selector, [key substringFromIndex:1]);
    }
    id values = [[result_class new] autorelease];
    for (id member in collection) {
        id value = [member valueForKey:key] ?: for_nil;
        if (value) [values addObject:value];
    }
    return values;
}

@implementation NSArray (RussetKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    // GNUstep takes this for @count. That stays where Apple's meaning would only raise.
    id first = [key isEqual:@"count"] ? self.firstObject : nil;
    if (first && ![first respondsToSelector:@selector(count)]) return @(self.count);
    return value_for_key(self, key, [NSMutableArray class], [NSNull null]);
}

- (id)valueForKeyPath:(NSString *)path {
    return value_at_path(self, path);
}

@end

@implementation NSSet (RussetKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    return value_for_key(self, key, [NSMutableSet class], nil);
}

- (id)valueForKeyPath:(NSString *)path {
    return value_at_path(self, path);
}

- (void)setValue:(id)value forKey:(NSString *)key {
    [self.allObjects setValue:value forKey:key];
}

@end

@implementation NSOrderedSet (RussetKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    return value_for_key(self, key, [NSMutableOrderedSet class], nil);
}

- (id)valueForKeyPath:(NSString *)path {
    return value_at_path(self, path);
}

@end
