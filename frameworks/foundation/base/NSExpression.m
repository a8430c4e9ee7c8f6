// Expressions. Every kind is an immutable node with the same four fields, so that comparing, archiving and
// substituting are each written once:
//
//   kind           _value      _operand           _parts       _test
//   constant       the value
//   variable       its name
//   key path       the path    its start, if any
//   function       its name    its target, if any arguments
//   block          the block                      arguments
//   aggregate                                     members
//   set operation                                 both sides
//   subquery       variable    the collection                  the filter
//   conditional                                   both arms    the condition
#define EXPOSE_NSExpression_IVARS 1
#include "predicates.h"

// The parser and the newer kinds are in categories.
#pragma clang diagnostic ignored "-Wincomplete-implementation"

@implementation NSExpression {
    id _value;
    NSExpression *_operand;
    NSArray<NSExpression *> *_parts;
    NSPredicate *_test;
}

static NSExpression *node(NSExpressionType type, id value, NSExpression *operand, NSArray *parts, NSPredicate *test) {
    NSExpression *made = [[NSExpression alloc] initWithExpressionType:type];
    made->_value = [value retain];
    made->_operand = [operand retain];
    made->_parts = [parts copy];
    made->_test = [test retain];
    return [made autorelease];
}

static NSString *text(id string) {
    if (![string isKindOfClass:NSString.class]) predicate_refuse(@"%@ is not a string", string);
    return [[string copy] autorelease];
}

// Returns the field if the expression is of a kind that has it.
static id field(NSExpression *self, SEL name, bool has, id value) {
    if (!has) predicate_refuse(@"the expression %@ has no %s", self, sel_getName(name));
    return value;
}

static bool is_set_operation(NSExpressionType type) {
    return type == NSUnionSetExpressionType || type == NSIntersectSetExpressionType || type == NSMinusSetExpressionType;
}

NSExpression *expression_for_path(NSExpression *start, NSString *path) {
    if (start->_type == NSEvaluatedObjectExpressionType) return [NSExpression expressionForKeyPath:path];
    if (start->_type != NSKeyPathExpressionType) return node(NSKeyPathExpressionType, path, start, nil, nil);
    return node(start->_type, [start->_value stringByAppendingFormat:@".%@", path], start -> _operand, nil, nil);
}

+ (NSExpression *)expressionForConstantValue:(id)value {
    return node(NSConstantValueExpressionType, value, nil, nil, nil);
}

+ (NSExpression *)expressionForEvaluatedObject {
    static NSExpression *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ shared = [[NSExpression alloc] initWithExpressionType:NSEvaluatedObjectExpressionType]; });
    return shared;
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
    return node(NSVariableExpressionType, text(name), nil, nil, nil);
}

+ (NSExpression *)expressionForKeyPath:(NSString *)path {
    return node(NSKeyPathExpressionType, text(path), nil, nil, nil);
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments {
    return node(NSFunctionExpressionType, expression_function_name(name, arguments.count), nil, arguments, nil);
}

+ (NSExpression *)expressionForAggregate:(NSArray *)members {
    return node(NSAggregateExpressionType, nil, nil, members, nil);
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right {
    return node(NSUnionSetExpressionType, nil, nil, @[ left, right ], nil);
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right {
    return node(NSIntersectSetExpressionType, nil, nil, @[ left, right ], nil);
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right {
    return node(NSMinusSetExpressionType, nil, nil, @[ left, right ], nil);
}

- (id)initWithExpressionType:(NSExpressionType)type {
    if ((self = [super init])) _type = type;
    return self;
}

- (void)dealloc {
    [_value release];
    [_operand release];
    [_parts release];
    [_test release];
    [super dealloc];
}

- (NSExpressionType)expressionType {
    return _type;
}

- (id)constantValue {
    return field(self, _cmd, _type == NSConstantValueExpressionType, _value);
}

- (NSString *)keyPath {
    return _type == NSEvaluatedObjectExpressionType ? @"SELF"
                                                    : field(self, _cmd, _type == NSKeyPathExpressionType, _value);
}

- (NSString *)variable {
    return field(self, _cmd, _type == NSVariableExpressionType || _type == NSSubqueryExpressionType, _value);
}

- (NSString *)function {
    return field(self, _cmd, _type == NSFunctionExpressionType, _value);
}

- (NSArray *)arguments {
    return _parts;
}

- (NSExpression *)operand {
    return _operand ?: _type == NSKeyPathExpressionType ? NSExpression.expressionForEvaluatedObject : nil;
}

- (id)collection {
    return _type == NSSubqueryExpressionType ? _operand : field(self, _cmd, _type == NSAggregateExpressionType, _parts);
}

- (NSExpression *)leftExpression {
    return field(self, _cmd, is_set_operation(_type), _parts.firstObject);
}

- (NSExpression *)rightExpression {
    return field(self, _cmd, is_set_operation(_type), _parts.lastObject);
}

// Evaluating

static id send_message(id target, SEL selector, NSArray *values) {
    if (!target) return nil;
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    bool fits = signature.numberOfArguments == values.count + 2 && strchr("@#", *signature.methodReturnType);
    for (NSUInteger i = 0; fits && i < values.count; i++) fits = *[signature getArgumentTypeAtIndex:i + 2] == '@';
    if (!fits)
        predicate_refuse(@"%@ has no %s from %lu objects to an object", target, sel_getName(selector), values.count);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = selector;
    id value;
    for (NSUInteger i = 0; i < values.count; i++) {
        value = predicate_unwrap(values[i]);
        [invocation setArgument:&value atIndex:(NSInteger)i + 2];
    }
    [invocation invokeWithTarget:target];
    [invocation getReturnValue:&value];
    return value;
}

static NSSet *combine(NSExpressionType type, id left, id right) {
    NSMutableSet *result = [NSMutableSet setWithArray:predicate_members(left)];
    NSSet *other = [NSSet setWithArray:predicate_members(right)];
    if (type == NSUnionSetExpressionType) [result unionSet:other];
    if (type == NSIntersectSetExpressionType) [result intersectSet:other];
    if (type == NSMinusSetExpressionType) [result minusSet:other];
    return result;
}

static NSArray *filter(NSExpression *self, id collection, id object, NSDictionary *context) {
    NSMutableDictionary *bindings = [NSMutableDictionary dictionaryWithDictionary:context ?: @{}];
    NSMutableArray *passed = [NSMutableArray array];
    for (id member in collection ? predicate_members(collection) : nil) {
        bindings[self->_value] = member;
        if ([self->_test evaluateWithObject:object substitutionVariables:bindings]) [passed addObject:member];
    }
    return passed;
}

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
    id start = _operand ? [_operand expressionValueWithObject:object context:context] : object;
    switch (_type) {
    case NSConstantValueExpressionType: return _value;
    case NSEvaluatedObjectExpressionType: return object;
    case NSKeyPathExpressionType: return [start valueForKeyPath:_value];
    case NSSubqueryExpressionType: return filter(self, start, object, context);
    case NSVariableExpressionType:
        if (!context[_value]) predicate_refuse(@"the variable %@ has no value", self);
        return predicate_unwrap(context[_value]);
    case NSConditionalExpressionType:
        return [_parts[![_test evaluateWithObject:object substitutionVariables:context]]
            expressionValueWithObject:object
                              context:context];
    }
    NSMutableArray *values = [NSMutableArray array];
    for (NSExpression *part in _parts)
        [values addObject:[part expressionValueWithObject:object context:context] ?: NSNull.null];
    if (_type == NSBlockExpressionType) return self.expressionBlock(object, values, context);
    if (is_set_operation(_type)) return combine(_type, values[0], values[1]);
    if (_type != NSFunctionExpressionType) return values;
    return _operand ? send_message(start, NSSelectorFromString(_value), values) : expression_apply(_value, values);
}

// Base's comparison predicates call this.
- (NSExpression *)_expressionWithSubstitutionVariables:(NSDictionary *)variables {
    id given = _type == NSVariableExpressionType ? variables[_value] : nil;
    if ([given isKindOfClass:NSExpression.class]) return given;
    if (given) return [NSExpression expressionForConstantValue:predicate_unwrap(given)];
    if (!_operand && !_parts) return self;
    NSMutableArray *parts = _parts ? [NSMutableArray array] : nil;
    for (NSExpression *part in _parts) [parts addObject:[part _expressionWithSubstitutionVariables:variables]];
    NSMutableDictionary *inner = [[variables mutableCopy] autorelease];
    if (_type == NSSubqueryExpressionType) [inner removeObjectForKey:_value];
    return node(_type, _value, [_operand _expressionWithSubstitutionVariables:variables], parts,
                [_test predicateWithSubstitutionVariables:inner]);
}

// Describing

static NSString *infix(NSExpression *self) {
    if (is_set_operation(self->_type))
        return @[ @"UNION", @"INTERSECT", @"MINUS" ][self->_type - NSUnionSetExpressionType];
    if (self->_type != NSFunctionExpressionType || self->_operand) return nil;
    return @{
        @"add:to:" : @"+",
        @"from:subtract:" : @"-",
        @"multiply:by:" : @"*",
        @"divide:by:" : @"/",
        @"raise:toPower:" : @"**"
    }[self->_value];
}

static NSString *enclosed(NSExpression *part) {
    return [NSString stringWithFormat:infix(part) ? @"(%@)" : @"%@", part];
}

static NSString *literal(id value) {
    if (!predicate_unwrap(value)) return @"nil";
    if ([value isKindOfClass:NSDate.class])
        return [NSString stringWithFormat:@"CAST(%f, \"NSDate\")", [value timeIntervalSinceReferenceDate]];
    if ([value isKindOfClass:NSString.class]) {
        value = [value stringByReplacingOccurrencesOfString:@"\\" withString:@"\\\\"];
        return [NSString stringWithFormat:@"\"%@\"", [value stringByReplacingOccurrencesOfString:@"\""
                                                                                      withString:@"\\\""]];
    }
    if (![value isKindOfClass:NSArray.class] && ![value isKindOfClass:NSSet.class]) return [value description];
    NSMutableArray *members = [NSMutableArray array];
    for (id member in value) [members addObject:literal(member)];
    return [NSString stringWithFormat:@"{%@}", [members componentsJoinedByString:@", "]];
}

- (NSString *)description {
    if (infix(self))
        return [NSString stringWithFormat:@"%@ %@ %@", enclosed(_parts[0]), infix(self), enclosed(_parts[1])];
    NSString *list = [_parts componentsJoinedByString:@", "] ?: @"", *comma = _parts.count ? @", " : @"";
    switch (_type) {
    case NSConstantValueExpressionType: return literal(_value);
    case NSEvaluatedObjectExpressionType: return @"SELF";
    case NSVariableExpressionType: return [@"$" stringByAppendingString:_value];
    case NSKeyPathExpressionType:
        return _operand ? [enclosed(_operand) stringByAppendingFormat:@".%@", _value] : _value;
    case NSSubqueryExpressionType: return [NSString stringWithFormat:@"SUBQUERY(%@, $%@, %@)", _operand, _value, _test];
    case NSConditionalExpressionType: return [NSString stringWithFormat:@"TERNARY(%@, %@)", _test, list];
    case NSBlockExpressionType: return [NSString stringWithFormat:@"BLOCK(%p%@%@)", _value, comma, list];
    case NSFunctionExpressionType:
        if (_operand) return [NSString stringWithFormat:@"FUNCTION(%@, \"%@\"%@%@)", _operand, _value, comma, list];
        return [NSString stringWithFormat:@"%@(%@)", _value, list];
    default: return [NSString stringWithFormat:@"{%@}", list];
    }
}

// Comparing and archiving

static NSArray *fields(NSExpression *self) {
    id none = NSNull.null;
    return @[ @(self->_type), self->_value ?: none, self->_operand ?: none, self->_parts ?: none, self->_test ?: none ];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:NSExpression.class] && [fields(self) isEqual:fields(other)];
}

- (NSUInteger)hash {
    return _type ^ [predicate_unwrap(_value) hash];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    if (_type == NSBlockExpressionType) predicate_refuse(@"an expression with a block cannot be archived");
    remedy_encode_fields(coder, fields(self));
}

- (id)initWithCoder:(NSCoder *)coder {
    NSArray *saved = remedy_decode_fields(coder);
    if (!(self = [self initWithExpressionType:[saved[0] unsignedIntegerValue]])) return nil;
    _value = [predicate_unwrap(saved[1]) retain];
    _operand = [predicate_unwrap(saved[2]) retain];
    _parts = [predicate_unwrap(saved[3]) retain];
    _test = [predicate_unwrap(saved[4]) retain];
    if (_type == NSBlockExpressionType) predicate_refuse(@"an archive cannot hold an expression with a block");
    if (_type == NSFunctionExpressionType && !_operand) expression_function_name(_value, _parts.count);
    return self;
}

@end

@implementation NSExpression (RussetKinds)

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate {
    return node(NSSubqueryExpressionType, text(variable), collection, nil, predicate);
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments {
    if (!target) predicate_refuse(@"the function %@ has no target", name);
    return node(NSFunctionExpressionType, text(name), target, arguments, nil);
}

+ (NSExpression *)expressionForBlock:(id (^)(id, NSArray *, NSMutableDictionary *))block
                           arguments:(NSArray *)arguments {
    return node(NSBlockExpressionType, [[block copy] autorelease], nil, arguments, nil);
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse {
    return node(NSConditionalExpressionType, nil, nil, @[ ifTrue, ifFalse ], predicate);
}

- (NSPredicate *)predicate {
    return field(self, _cmd, _test != nil, _test);
}

- (NSExpression *)trueExpression {
    return field(self, _cmd, _type == NSConditionalExpressionType, _parts.firstObject);
}

- (NSExpression *)falseExpression {
    return field(self, _cmd, _type == NSConditionalExpressionType, _parts.lastObject);
}

- (id (^)(id, NSArray *, NSMutableDictionary *))expressionBlock {
    return field(self, _cmd, _type == NSBlockExpressionType, _value);
}

@end
