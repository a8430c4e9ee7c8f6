// What the files for predicates and expressions share.
#pragma once

#include "collections.h"

#pragma GCC visibility push(hidden)

#define predicate_refuse(...) [NSException raise:NSInvalidArgumentException format:__VA_ARGS__]

// Splits a format into tokens. A word or a symbol is a string; a literal, a variable or an argument is an expression.
// The arguments come from `list`, or from `array` if that is NULL.
NSArray *predicate_tokens(NSString *format, NSArray *array, va_list *list);

// The words of the comparison operators, by NSPredicateOperatorType.
NSDictionary<NSNumber *, NSString *> *predicate_operators(void);

// A key path that starts from the value of another expression.
NSExpression *expression_for_path(NSExpression *start, NSString *path);

// The full name of a built-in function, such as `sum:` for `sum`. An unknown name raises.
NSString *expression_function_name(NSString *name, NSUInteger argument_count);
id expression_apply(NSString *name, NSArray *values);

// The members of a collection, which for a dictionary are its values. Anything else raises.
NSArray *predicate_members(id collection);

// Arrays of values hold NSNull for nil.
static inline id predicate_unwrap(id value) { return value == NSNull.null ? nil : value; }

#pragma GCC visibility pop
