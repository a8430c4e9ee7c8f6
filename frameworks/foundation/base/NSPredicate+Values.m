// Compound predicates, and the equality and archiving of all predicates. Each kind of predicate lists its fields.
#include "predicates.h"

// A predicate with a block, or of a program's own class, has none.
static NSArray *fields(id predicate) {
    if ([predicate isKindOfClass:NSCompoundPredicate.class])
        return @[ @([predicate compoundPredicateType]), [predicate subpredicates] ?: @[] ];
    if ([predicate isKindOfClass:NSComparisonPredicate.class]) {
        NSComparisonPredicate *p = predicate;
        return @[
            p.leftExpression, p.rightExpression, @(p.comparisonPredicateModifier), @(p.predicateOperatorType),
            @(p.options), p.customSelector ? NSStringFromSelector(p.customSelector) : @""
        ];
    }
    for (NSNumber *value in @[ @YES, @NO ]) {
        if ([predicate isMemberOfClass:[NSPredicate predicateWithValue:value.boolValue].class]) return @[ value ];
    }
    return nil;
}

static void encode(NSPredicate *predicate, NSCoder *coder) {
    if (!fields(predicate)) predicate_refuse(@"%@ cannot be archived", predicate);
    remedy_encode_fields(coder, fields(predicate));
}

@implementation NSPredicate (RussetValues)

- (BOOL)isEqual:(id)other {
    return self == other || [fields(self) isEqual:fields(other)];
}

- (NSUInteger)hash {
    return [fields(self).firstObject hash] ?: 1;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    encode(self, coder);
}

- (id)initWithCoder:(NSCoder *)coder {
    [self autorelease];
    return [[NSPredicate predicateWithValue:[remedy_decode_fields(coder)[0] boolValue]] retain];
}

@end

@implementation NSComparisonPredicate (RussetValues)

- (void)encodeWithCoder:(NSCoder *)coder {
    encode(self, coder);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSArray *saved = remedy_decode_fields(coder);
    if ([saved[5] length])
        return [self initWithLeftExpression:saved[0]
                            rightExpression:saved[1]
                             customSelector:NSSelectorFromString(saved[5])];
    return [self initWithLeftExpression:saved[0]
                        rightExpression:saved[1]
                               modifier:(NSComparisonPredicateModifier)[saved[2] intValue]
                                   type:(NSPredicateOperatorType)[saved[3] intValue]
                                options:[saved[4] unsignedIntegerValue]];
}

@end

@implementation NSCompoundPredicate (RussetValues)

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)parts {
    return [[[self alloc] initWithType:NSAndPredicateType subpredicates:parts] autorelease];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)parts {
    return [[[self alloc] initWithType:NSOrPredicateType subpredicates:parts] autorelease];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)part {
    return [[[self alloc] initWithType:NSNotPredicateType subpredicates:@[ part ]] autorelease];
}

- (BOOL)evaluateWithObject:(id)object {
    NSCompoundPredicateType type = self.compoundPredicateType;
    if (type == NSNotPredicateType) return ![self.subpredicates[0] evaluateWithObject:object];
    bool all = type == NSAndPredicateType;
    for (NSPredicate *part in self.subpredicates) {
        if ((bool)[part evaluateWithObject:object] != all) return !all;
    }
    return all;
}

- (NSString *)predicateFormat {
    NSCompoundPredicateType type = self.compoundPredicateType;
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in self.subpredicates) {
        bool enclose = [part isKindOfClass:NSCompoundPredicate.class];
        [parts addObject:[NSString stringWithFormat:enclose ? @"(%@)" : @"%@", part.predicateFormat]];
    }
    if (type == NSNotPredicateType) return [@"NOT " stringByAppendingString:parts[0]];
    if (!parts.count) return [NSPredicate predicateWithValue:type == NSAndPredicateType].predicateFormat;
    return [parts componentsJoinedByString:type == NSAndPredicateType ? @" AND " : @" OR "];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    encode(self, coder);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSArray *saved = remedy_decode_fields(coder);
    return [self initWithType:[saved[0] unsignedIntegerValue] subpredicates:saved[1]];
}

@end
