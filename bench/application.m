// Work shaped like an application: tokenize and parse a text of nested expressions into a graph of objects with
// properties and weak parents, evaluate it, walk it with blocks, and throw it away. The figure is per node.
#include "objects.h"

#if __has_extension(blocks)

@interface Token : NSObject
@property(nonatomic) char kind;
@property(nonatomic) long number;
+ (instancetype)tokenWithKind:(char)kind number:(long)number;
@end

@implementation Token
+ (instancetype)tokenWithKind:(char)kind number:(long)number {
    Token *token = [[self alloc] init];
    token.kind = kind;
    token.number = number;
    return token;
}
@end

@interface Lexer : NSObject
- (instancetype)initWithText:(const char *)text;
- (Token *)nextToken;
@end

@implementation Lexer {
    const char *_rest;
}
- (instancetype)initWithText:(const char *)text {
    if ((self = [super init])) _rest = text;
    return self;
}
- (Token *)nextToken {
    while (*_rest == ' ') _rest++;
    if (*_rest < '0' || *_rest > '9') return [Token tokenWithKind:*_rest++ number:0];
    long number = 0;
    while (*_rest >= '0' && *_rest <= '9') number = 10 * number + *_rest++ - '0';
    return [Token tokenWithKind:'n' number:number];
}
@end

@interface Expression : NSObject
@property(nonatomic, weak) Expression *parent;
@property(nonatomic, strong) Expression *next;
@property(nonatomic, strong) Token *token;
- (long)value;
- (void)visit:(void (^)(Expression *))visitor;
@end

@implementation Expression
- (long)value {
    return self.token.number;
}
- (void)visit:(void (^)(Expression *))visitor {
    visitor(self);
}
@end

@interface Call : Expression
@property(nonatomic, strong) Expression *firstArgument;
@property(nonatomic, readonly) long (^combine)(long, long);
- (instancetype)initWithCombine:(long (^)(long, long))combine;
@end

@implementation Call
- (instancetype)initWithCombine:(long (^)(long, long))combine {
    if ((self = [super init])) _combine = combine;
    return self;
}
- (long)value {
    long result = self.firstArgument.value;
    for (Expression *each = self.firstArgument.next; each; each = each.next) result = self.combine(result, each.value);
    return result;
}
- (void)visit:(void (^)(Expression *))visitor {
    [super visit:visitor];
    for (Expression *each = self.firstArgument; each; each = each.next) [each visit:visitor];
}
@end

enum { MODULUS = 1000003 };

static long apply(char operation, long left, long right) {
    return (operation == '+' ? left + right : left * right) % MODULUS;
}

// Nil at a closing parenthesis.
static Expression *parse(Lexer *lexer) {
    Token *token = [lexer nextToken];
    if (token.kind == ')') return nil;
    if (token.kind == 'n') {
        Expression *number = [Expression new];
        number.token = token;
        return number;
    }
    Token *operation = [lexer nextToken];
    Call *call = [[Call alloc] initWithCombine:^(long left, long right) { return apply(operation.kind, left, right); }];
    call.token = operation;
    for (Expression *last = nil, *argument; (argument = parse(lexer)); last = argument) {
        argument.parent = call;
        if (last)
            last.next = argument;
        else
            call.firstArgument = argument;
    }
    return call;
}

// The text, and what plain C makes of it.
static char text[1 << 20], *text_end = text;
static long expected_nodes, expected_value;

static long write_expression(int depth, unsigned *seed) {
    expected_nodes++;
    if (depth == 0) {
        long number = rand_r(seed) % 1000;
        text_end += sprintf(text_end, "%ld ", number);
        return number;
    }
    char operation = rand_r(seed) % 2 ? '+' : '*';
    text_end += sprintf(text_end, "(%c ", operation);
    long value = write_expression(depth - 1, seed);
    for (int more = 1 + rand_r(seed) % 3; more > 0; more--)
        value = apply(operation, value, write_expression(depth - 1, seed));
    text_end += sprintf(text_end, ") ");
    return value;
}

static long application(long n) {
    long done = 0;
    for (; done < n; done += expected_nodes) {
        @autoreleasepool {
            __attribute__((objc_precise_lifetime)) Expression *root = parse([[Lexer alloc] initWithText:text]);
            require(root.value == expected_value, "the expression has its value");
            __block long nodes = 0, orphans = 0;
            [root visit:^(Expression *each) {
                nodes++;
                orphans += each.parent == nil;
            }];
            require(nodes == expected_nodes && orphans == 1, "every node but the root has a parent");
        }
    }
    return done;
}

int main(int argc, char **argv) {
    start_bystander();
    expected_value = write_expression(9, &(unsigned){1});
    RUN(application, 200000);
    return 0;
}

#else
int main(void) { return 0; } // a runtime without blocks has no row
#endif
