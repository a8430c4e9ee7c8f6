// The tokens of a predicate's format.
#include "predicates.h"

typedef struct {
    NSString *format;
    NSUInteger at;
    NSEnumerator *array;
    va_list *list;
} reader;

static unichar peek(reader *r, NSUInteger ahead) {
    return r->at + ahead < r->format.length ? [r->format characterAtIndex:r->at + ahead] : 0;
}

static bool is_among(unichar c, const char *set) { return c && c < 128 && strchr(set, c); }

static bool is_digit(unichar c) { return c >= '0' && c <= '9'; }

static bool is_in_word(unichar c) {
    return is_among(c, "_@$") || [NSCharacterSet.alphanumericCharacterSet characterIsMember:c];
}

static NSString *taken_since(reader *r, NSUInteger start) {
    return [r->format substringWithRange:NSMakeRange(start, r->at - start)];
}

static NSExpression *constant(id value) { return [NSExpression expressionForConstantValue:value]; }

// The name of a function may have colons.
static NSString *read_word(reader *r) {
    NSUInteger start = r->at;
    while (is_in_word(peek(r, 0)) || (r->at > start && peek(r, 0) == ':')) r->at++;
    if (r->at == start) predicate_refuse(@"a name is missing at %lu in \"%@\"", start, r->format);
    return taken_since(r, start);
}

static NSNumber *read_number(reader *r) {
    NSUInteger start = r->at;
    int radix = peek(r, 0) != '0' ? 10 : peek(r, 1) == 'x' ? 16 : peek(r, 1) == 'o' ? 8 : peek(r, 1) == 'b' ? 2 : 10;
    if (radix != 10) start = r->at += 2;
    bool whole = true;
    for (unichar c; (c = peek(r, 0)); r->at++) {
        if (is_digit(c) || (radix == 16 && is_among(c, "abcdefABCDEF"))) continue;
        bool signed_exponent = is_among(peek(r, 1), "+-") && is_digit(peek(r, 2));
        if (radix != 10 || !(c == '.' || (is_among(c, "eE") && (signed_exponent || is_digit(peek(r, 1)))))) break;
        if (c != '.' && signed_exponent) r->at++;
        whole = false;
    }
    NSString *text = taken_since(r, start);
    errno = 0;
    unsigned long long number = strtoull(text.UTF8String, NULL, radix);
    if (!whole || errno) return @(text.doubleValue);
    return number > LLONG_MAX ? @(number) : @((long long)number);
}

// The backslash of an unknown escape stays, for the sake of regular expressions.
static NSString *read_string(reader *r) {
    static const char escapes[] = "\\\\\"\"''n\nt\tr\r";
    NSMutableString *text = [NSMutableString string];
    unichar quote = peek(r, 0);
    NSUInteger start = ++r->at;
    for (; peek(r, 0) != quote; r->at++) {
        if (r->at >= r->format.length) predicate_refuse(@"a string has no end in \"%@\"", r->format);
        for (const char *escape = escapes; peek(r, 0) == '\\' && *escape; escape += 2) {
            if (peek(r, 1) != *escape) continue;
            [text appendFormat:@"%@%c", taken_since(r, start), escape[1]];
            start = ++r->at + 1;
            break;
        }
    }
    [text appendString:taken_since(r, start)];
    r->at++;
    return [[text copy] autorelease];
}

static id next_value(va_list *list, unichar kind, bool wide) {
    if (is_among(kind, "@K")) return va_arg(*list, id);
    if (is_among(kind, "aAeEfFgG")) return @(va_arg(*list, double));
    bool has_sign = is_among(kind, "cCdDi");
    if (has_sign && wide) return @(va_arg(*list, long));
    if (has_sign) return @(va_arg(*list, int));
    if (kind != 's' && wide) return @(va_arg(*list, unsigned long));
    if (kind != 's') return @(va_arg(*list, unsigned));
    const char *text = va_arg(*list, const char *);
    return text ? @(text) : nil;
}

static NSExpression *read_argument(reader *r) {
    bool wide = false;
    for (r->at++; is_among(peek(r, 0), "0123456789.hlqztj"); r->at++) wide |= is_among(peek(r, 0), "lqztj");
    unichar kind = peek(r, 0);
    if (!is_among(kind, "@KsaAeEfFgGcCdDioOuUxX"))
        predicate_refuse(@"\"%@\" has an unknown %% at %lu", r->format, r->at);
    r->at++;
    id value = r->list ? next_value(r->list, kind, wide) : r->array.nextObject;
    if (!value && !r->list) predicate_refuse(@"\"%@\" has too few arguments", r->format);
    if ([value isKindOfClass:NSExpression.class]) return value;
    return kind == 'K' ? [NSExpression expressionForKeyPath:value] : constant(value);
}

static id read_token(reader *r) {
    unichar c = peek(r, 0), next = peek(r, 1);
    if (is_digit(c) || (c == '.' && is_digit(next))) return constant(read_number(r));
    if (is_among(c, "'\"")) return constant(read_string(r));
    if (c == '%') return read_argument(r);
    if (c != '$' && is_in_word(c)) return read_word(r);
    NSUInteger start = r->at++;
    if (c == '$') return [NSExpression expressionForVariable:read_word(r)];
    if (c == '#') return [NSExpression expressionForKeyPath:read_word(r)];
    for (const char *pair = "==!=<><==<>==>&&||**"; *pair; pair += 2) {
        if (c == pair[0] && next == pair[1]) r->at++;
    }
    return taken_since(r, start);
}

NSArray *predicate_tokens(NSString *format, NSArray *array, va_list *list) {
    reader r = {format, 0, array.objectEnumerator, list};
    NSMutableArray *tokens = [NSMutableArray array];
    while (r.at < format.length) {
        if ([NSCharacterSet.whitespaceAndNewlineCharacterSet characterIsMember:peek(&r, 0)])
            r.at++;
        else
            [tokens addObject:read_token(&r)];
    }
    return tokens;
}
