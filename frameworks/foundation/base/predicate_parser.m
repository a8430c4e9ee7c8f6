// The grammar of predicates and expressions, by recursive descent. Each function reads one level of precedence.
#include "predicates.h"

enum { MOST_DEPTH = 200 };

typedef struct {
    NSString *format;
    NSArray *tokens;
    NSUInteger at, depth;
} parser;

static NSPredicate *parse_predicate(parser *p);
static NSExpression *parse_expression(parser *p);

static id token_at(parser *p, NSUInteger index) { return index < p->tokens.count ? p->tokens[index] : nil; }

// Keywords may be in either case.
static bool is(id token, NSString *word) {
    return [token isKindOfClass:NSString.class] && [token caseInsensitiveCompare:word] == NSOrderedSame;
}

static bool is_name(id token) {
    if (![token isKindOfClass:NSString.class]) return false;
    unichar first = [token characterAtIndex:0];
    return first == '_' || first == '@' || [NSCharacterSet.letterCharacterSet characterIsMember:first];
}

static bool take(parser *p, NSString *word) {
    if (!is(token_at(p, p->at), word)) return false;
    p->at++;
    return true;
}

static id fail(parser *p, NSString *wanted) {
    predicate_refuse(@"cannot parse \"%@\": expected %@ at %@", p->format, wanted, token_at(p, p->at) ?: @"the end");
    return nil;
}

static void expect(parser *p, NSString *symbol) {
    if (!take(p, symbol)) fail(p, symbol);
}

static void descend(parser *p) {
    if (++p->depth > MOST_DEPTH) predicate_refuse(@"a predicate's format is nested more than %d deep", MOST_DEPTH);
}

// Expressions

static NSExpression *call(NSString *name, NSArray *arguments) {
    return [NSExpression expressionForFunction:name arguments:arguments];
}

static NSArray *parse_list(parser *p, NSString *closer) {
    NSMutableArray *list = [NSMutableArray array];
    if (take(p, closer)) return list;
    do [list addObject:parse_expression(p)];
    while (take(p, @","));
    expect(p, closer);
    return list;
}

static NSExpression *parse_call(parser *p, NSString *name) {
    if (is(name, @"TERNARY")) {
        NSPredicate *test = parse_predicate(p);
        expect(p, @",");
        NSArray *arms = parse_list(p, @")");
        if (arms.count != 2) fail(p, @"two expressions in TERNARY");
        return [NSExpression expressionForConditional:test trueExpression:arms[0] falseExpression:arms[1]];
    }
    if (is(name, @"SUBQUERY")) {
        NSExpression *collection = parse_expression(p);
        expect(p, @",");
        NSString *variable = parse_expression(p).variable;
        expect(p, @",");
        NSPredicate *test = parse_predicate(p);
        expect(p, @")");
        return [NSExpression expressionForSubquery:collection usingIteratorVariable:variable predicate:test];
    }
    NSArray<NSExpression *> *list = parse_list(p, @")");
    if (!is(name, @"FUNCTION")) return call(name, list);
    if (list.count < 2) fail(p, @"a target and a selector in FUNCTION");
    return [NSExpression expressionForFunction:list[0]
                                  selectorName:list[1].constantValue
                                     arguments:[list subarrayWithRange:NSMakeRange(2, list.count - 2)]];
}

static NSExpression *parse_primary(parser *p) {
    if (take(p, @"(")) {
        NSExpression *inner = parse_expression(p);
        expect(p, @")");
        return inner;
    }
    if (take(p, @"{")) return [NSExpression expressionForAggregate:parse_list(p, @"}")];
    if (take(p, @"NULL") || take(p, @"NIL")) return [NSExpression expressionForConstantValue:nil];
    if (take(p, @"TRUE") || take(p, @"YES")) return [NSExpression expressionForConstantValue:@YES];
    if (take(p, @"FALSE") || take(p, @"NO")) return [NSExpression expressionForConstantValue:@NO];
    if (take(p, @"SELF")) return NSExpression.expressionForEvaluatedObject;
    id token = token_at(p, p->at);
    if (!is_name(token) && ![token isKindOfClass:NSExpression.class]) return fail(p, @"an expression");
    p->at++;
    if (!is_name(token)) return token;
    return take(p, @"(") ? parse_call(p, token) : [NSExpression expressionForKeyPath:token];
}

static NSExpression *parse_subscript(parser *p, NSExpression *collection) {
    NSString *function = take(p, @"FIRST")  ? @"first:"
                         : take(p, @"LAST") ? @"last:"
                         : take(p, @"SIZE") ? @"count:"
                                            : nil;
    NSExpression *result = function ? call(function, @[ collection ])
                                    : call(@"objectFrom:withIndex:", @[ collection, parse_expression(p) ]);
    expect(p, @"]");
    return result;
}

static NSExpression *parse_suffixes(parser *p) {
    NSExpression *left = parse_primary(p);
    for (;; descend(p)) {
        if (take(p, @"[")) {
            left = parse_subscript(p, left);
        } else if (take(p, @".")) {
            id key = token_at(p, p->at);
            if (!is_name(key) && ![key isKindOfClass:NSExpression.class]) fail(p, @"a key");
            p->at++;
            left = expression_for_path(left, is_name(key) ? key : [key keyPath]);
        } else {
            return left;
        }
    }
}

static NSExpression *parse_factor(parser *p) {
    NSUInteger depth = p->depth;
    descend(p);
    NSExpression *result;
    if (take(p, @"-")) {
        result = parse_factor(p);
        bool literal = result.expressionType == NSConstantValueExpressionType;
        result = call(@"chs:", @[ result ]);
        if (literal)
            result = [NSExpression expressionForConstantValue:[result expressionValueWithObject:nil context:nil]];
    } else {
        result = parse_suffixes(p);
        if (take(p, @"**")) result = call(@"raise:toPower:", @[ result, parse_factor(p) ]);
    }
    p->depth = depth;
    return result;
}

// Reads operands with operators between them, which group from the left. Each operator makes the tree one deeper.
static NSExpression *parse_chain(parser *p, NSExpression *(*operand)(parser *), NSDictionary *functions) {
    NSUInteger depth = p->depth;
    NSExpression *left = operand(p);
    for (NSString *name; (name = functions[token_at(p, p->at) ?: @""]); descend(p)) {
        p->at++;
        left = call(name, @[ left, operand(p) ]);
    }
    p->depth = depth;
    return left;
}

static NSExpression *parse_product(parser *p) {
    return parse_chain(p, parse_factor, @{@"*" : @"multiply:by:", @"/" : @"divide:by:"});
}

static NSExpression *parse_sum(parser *p) {
    return parse_chain(p, parse_product, @{@"+" : @"add:to:", @"-" : @"from:subtract:"});
}

static NSExpression *parse_expression(parser *p) {
    NSExpression *left = parse_sum(p);
    for (;; descend(p)) {
        if (take(p, @"UNION"))
            left = [NSExpression expressionForUnionSet:left with:parse_sum(p)];
        else if (take(p, @"INTERSECT"))
            left = [NSExpression expressionForIntersectSet:left with:parse_sum(p)];
        else if (take(p, @"MINUS"))
            left = [NSExpression expressionForMinusSet:left with:parse_sum(p)];
        else
            return left;
    }
}

// Predicates

static NSPredicateOperatorType parse_operator(parser *p) {
    if (take(p, @"=")) return NSEqualToPredicateOperatorType;
    if (take(p, @"<>")) return NSNotEqualToPredicateOperatorType;
    if (take(p, @"=<")) return NSLessThanOrEqualToPredicateOperatorType;
    if (take(p, @"=>")) return NSGreaterThanOrEqualToPredicateOperatorType;
    NSDictionary<NSNumber *, NSString *> *operators = predicate_operators();
    for (NSNumber *type in operators) {
        if (take(p, operators[type])) return (NSPredicateOperatorType)type.intValue;
    }
    fail(p, @"a comparison");
    return 0;
}

static NSUInteger parse_options(parser *p) {
    if (!take(p, @"[")) return 0;
    id letters = token_at(p, p->at);
    if (!is_name(letters)) fail(p, @"the options c, d or n");
    NSUInteger options = 0;
    for (const char *letter = [letters lowercaseString].UTF8String, *all = "cdn"; *letter; letter++) {
        const char *found = strchr(all, *letter);
        if (!found) return (NSUInteger)fail(p, @"the options c, d or n");
        options |= 1UL << (found - all);
    }
    p->at++;
    expect(p, @"]");
    return options;
}

static NSPredicate *parse_comparison(parser *p) {
    bool none = take(p, @"NONE");
    NSComparisonPredicateModifier modifier = none || take(p, @"ANY") || take(p, @"SOME") ? NSAnyPredicateModifier
                                             : take(p, @"ALL")                           ? NSAllPredicateModifier
                                                                                         : NSDirectPredicateModifier;
    NSExpression *left = parse_expression(p);
    NSPredicateOperatorType type = parse_operator(p);
    NSUInteger options = parse_options(p);
    NSPredicate *comparison = [NSComparisonPredicate predicateWithLeftExpression:left
                                                                 rightExpression:parse_expression(p)
                                                                        modifier:modifier
                                                                            type:type
                                                                         options:options];
    return none ? [NSCompoundPredicate notPredicateWithSubpredicate:comparison] : comparison;
}

// A parenthesis opens a predicate, and not an expression, unless an operator of expressions follows its partner.
static bool opens_predicate(parser *p) {
    if (!is(token_at(p, p->at), @"(")) return false;
    NSUInteger end = p->at + 1;
    for (long open = 1; open && end < p->tokens.count; end++)
        open += [p->tokens[end] isEqual:@"("] - [p->tokens[end] isEqual:@")"];
    for (NSString *follower in @[ @")", @",", @"AND", @"&&", @"OR", @"||" ]) {
        if (is(token_at(p, end), follower)) return true;
    }
    return end == p->tokens.count;
}

static NSPredicate *parse_term(parser *p) {
    NSUInteger depth = p->depth;
    descend(p);
    NSPredicate *result;
    if (take(p, @"NOT") || take(p, @"!")) {
        result = [NSCompoundPredicate notPredicateWithSubpredicate:parse_term(p)];
    } else if (take(p, @"TRUEPREDICATE") || take(p, @"FALSEPREDICATE")) {
        result = [NSPredicate predicateWithValue:is(p->tokens[p->at - 1], @"TRUEPREDICATE")];
    } else if (opens_predicate(p)) {
        p->at++;
        result = parse_predicate(p);
        expect(p, @")");
    } else {
        result = parse_comparison(p);
    }
    p->depth = depth;
    return result;
}

static NSPredicate *parse_conjunction(parser *p) {
    NSMutableArray *terms = [NSMutableArray arrayWithObject:parse_term(p)];
    while (take(p, @"AND") || take(p, @"&&")) [terms addObject:parse_term(p)];
    return terms.count == 1 ? terms[0] : [NSCompoundPredicate andPredicateWithSubpredicates:terms];
}

static NSPredicate *parse_predicate(parser *p) {
    NSMutableArray *terms = [NSMutableArray arrayWithObject:parse_conjunction(p)];
    while (take(p, @"OR") || take(p, @"||")) [terms addObject:parse_conjunction(p)];
    return terms.count == 1 ? terms[0] : [NSCompoundPredicate orPredicateWithSubpredicates:terms];
}

static id parse(NSString *format, NSArray *array, va_list *list, bool as_predicate) {
    parser p = {.format = format, .tokens = predicate_tokens(format, array, list)};
    id result = as_predicate ? (id)parse_predicate(&p) : parse_expression(&p);
    return p.at == p.tokens.count ? result : fail(&p, @"the end");
}

static id parse_with_list(NSString *format, va_list arguments, bool as_predicate) {
    va_list list;
    va_copy(list, arguments);
    id result = parse(format, nil, &list, as_predicate);
    va_end(list);
    return result;
}

@implementation NSPredicate (RussetParsing)

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return parse(format, arguments, NULL, true);
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
    return parse_with_list(format, arguments, true);
}

@end

@implementation NSExpression (RussetParsing)

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return parse(format, arguments, NULL, false);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments {
    return parse_with_list(format, arguments, false);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSExpression *result = [self expressionWithFormat:format arguments:arguments];
    va_end(arguments);
    return result;
}

@end
