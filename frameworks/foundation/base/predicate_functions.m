// The built-in functions of expressions. Arithmetic on two integers gives an integer, unless that would overflow.
#include "predicates.h"

typedef id (^function)(id, id);

NSArray *predicate_members(id collection) {
    if ([collection isKindOfClass:NSArray.class]) return collection;
    if (![collection respondsToSelector:@selector(objectEnumerator)])
        predicate_refuse(@"%@ is not a collection", collection);
    return [collection objectEnumerator].allObjects;
}

static bool is_integer(id number) {
    if (![number isKindOfClass:NSNumber.class]) return false;
    char type = *[number objCType];
    return type != 'd' && type != 'f' && (!strchr("LQ", type) || [number unsignedLongLongValue] <= LLONG_MAX);
}

#define ARITHMETIC(name, sign)                                                                                         \
    static id name(id a, id b) {                                                                                       \
        long long exact;                                                                                               \
        if (is_integer(a) && is_integer(b) &&                                                                          \
            !__builtin_##name##_overflow([a longLongValue], [b longLongValue], &exact))                                \
            return @(exact);                                                                                           \
        return @([a doubleValue] sign[b doubleValue]);                                                                 \
    }
ARITHMETIC(add, +)
ARITHMETIC(sub, -)
ARITHMETIC(mul, *)

static id divide(id a, id b) {
    if (!is_integer(a) || !is_integer(b) || ![b longLongValue]) return @([a doubleValue] / [b doubleValue]);
    return [b longLongValue] == -1 ? sub(@0, a) : @([a longLongValue] / [b longLongValue]);
}

static id modulus(id a, id b) {
    if (![b longLongValue]) predicate_refuse(@"%@ cannot be taken modulo zero", a);
    return [b longLongValue] == -1 ? @0 : @([a longLongValue] % [b longLongValue]);
}

static id sum(id collection) {
    id total = @0;
    for (id number in predicate_members(collection)) total = add(total, number);
    return total;
}

static double mean(id collection) {
    return [collection count] ? [sum(collection) doubleValue] / (double)[collection count] : 0;
}

static NSArray *sorted(id collection) {
    return [predicate_members(collection) sortedArrayUsingSelector:@selector(compare:)];
}

static id median(id collection) {
    NSArray *all = sorted(collection);
    if (!all.count) return nil;
    return all.count % 2 ? all[all.count / 2] : @(mean(@[ all[all.count / 2 - 1], all[all.count / 2] ]));
}

static id modes(id collection) {
    NSCountedSet *counted = [NSCountedSet setWithArray:predicate_members(collection)];
    NSMutableArray *commonest = [NSMutableArray array];
    NSUInteger most = 0;
    for (id value in counted) most = MAX(most, [counted countForObject:value]);
    for (id value in counted) {
        if ([counted countForObject:value] == most) [commonest addObject:value];
    }
    return sorted(commonest);
}

static id deviation(id collection) {
    double middle = mean(collection), squares = 0;
    for (id number in predicate_members(collection)) squares += pow([number doubleValue] - middle, 2);
    return @([collection count] ? sqrt(squares / (double)[collection count]) : 0);
}

static id cast(id value, id type) {
    if ([type isEqual:@"NSDate"]) return [NSDate dateWithTimeIntervalSinceReferenceDate:[value doubleValue]];
    if ([type isEqual:@"NSString"]) return [value description];
    if (![type isEqual:@"NSNumber"]) predicate_refuse(@"%@ cannot be cast to %@", value, type);
    return @([value isKindOfClass:NSDate.class] ? [value timeIntervalSinceReferenceDate] : [value doubleValue]);
}

static id subscript(id collection, id key) {
    return [collection isKindOfClass:NSDictionary.class] ? collection[key] : collection[[key unsignedIntegerValue]];
}

#define FUNCTION(...) ^id(__attribute__((unused)) id a, __attribute__((unused)) id b) { return __VA_ARGS__; }
#define REAL(name) FUNCTION(@(name([a doubleValue])))
#define BITS(sign) FUNCTION(@([a longLongValue] sign[b longLongValue]))

// A name has a colon for each argument.
static NSDictionary<NSString *, function> *functions(void) {
    static NSDictionary *table;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        table = [@{
            @"add:to:" : FUNCTION(add(a, b)),
            @"from:subtract:" : FUNCTION(sub(a, b)),
            @"multiply:by:" : FUNCTION(mul(a, b)),
            @"divide:by:" : FUNCTION(divide(a, b)),
            @"modulus:by:" : FUNCTION(modulus(a, b)),
            @"raise:toPower:" : FUNCTION(@(pow([a doubleValue], [b doubleValue]))),
            @"chs:" : FUNCTION(sub(@0, a)),
            @"abs:" : FUNCTION([a doubleValue] < 0 ? sub(@0, a) : a),
            @"sqrt:" : REAL(sqrt),
            @"log:" : REAL(log10),
            @"ln:" : REAL(log),
            @"exp:" : REAL(exp),
            @"floor:" : REAL(floor),
            @"ceiling:" : REAL(ceil),
            @"trunc:" : REAL(trunc),
            @"bitwiseAnd:with:" : BITS(&),
            @"bitwiseOr:with:" : BITS(|),
            @"bitwiseXor:with:" : BITS(^),
            @"leftshift:by:" : FUNCTION(@((long long)([a unsignedLongLongValue] << ([b intValue] & 63)))),
            @"rightshift:by:" : FUNCTION(@([a longLongValue] >> ([b intValue] & 63))),
            @"onesComplement:" : FUNCTION(@(~[a longLongValue])),
            @"count:" : FUNCTION(@([a count])),
            @"sum:" : FUNCTION(sum(a)),
            @"average:" : FUNCTION(@(mean(a))),
            @"min:" : FUNCTION(sorted(a).firstObject),
            @"max:" : FUNCTION(sorted(a).lastObject),
            @"median:" : FUNCTION(median(a)),
            @"mode:" : FUNCTION(modes(a)),
            @"stddev:" : FUNCTION(deviation(a)),
            @"first:" : FUNCTION([a firstObject]),
            @"last:" : FUNCTION([a lastObject]),
            @"objectFrom:withIndex:" : FUNCTION(subscript(a, b)),
            @"lowercase:" : FUNCTION([a lowercaseString]),
            @"uppercase:" : FUNCTION([a uppercaseString]),
            @"length:" : FUNCTION(@([a length])),
            @"castObject:toType:" : FUNCTION(cast(a, b)),
            @"now" : FUNCTION(NSDate.date),
            @"random" : FUNCTION(@(arc4random() / 0x1p32)),
            @"randomn:" : FUNCTION(@(arc4random_uniform([a unsignedIntValue]))),
        } retain];
    });
    return table;
}

// These take one collection. Several values stand for a collection of them.
static bool is_statistic(NSString *name) { return [@[ @"sum:", @"average:", @"min:", @"max:" ] containsObject:name]; }

NSString *expression_function_name(NSString *name, NSUInteger argument_count) {
    NSString *full = @{@"avg" : @"average:", @"CAST" : @"castObject:toType:"}[name ?: @""] ?: name;
    if (full && !functions()[full]) full = [full stringByAppendingString:@":"];
    if (!full || !functions()[full]) predicate_refuse(@"%@ is not a function of expressions", name);
    if (argument_count != [full componentsSeparatedByString:@":"].count - 1 && !(argument_count && is_statistic(full)))
        predicate_refuse(@"%@ cannot take %lu arguments", name, argument_count);
    return full;
}

id expression_apply(NSString *name, NSArray *values) {
    id first = predicate_unwrap(values.firstObject);
    if (is_statistic(name) && (values.count > 1 || [first isKindOfClass:NSNumber.class])) first = values;
    return functions()[name](first, predicate_unwrap(values.lastObject));
}
