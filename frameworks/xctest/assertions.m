// The functions behind the assertion macros, and the handling of what a test throws.
#import "internal.h"

#include <objc/runtime.h>

@implementation XCTInterruption
@end

static NSString *with_message(NSString *text, NSString *message) {
    return message.length ? [NSString stringWithFormat:@"%@ - %@", text, message] : text;
}

void XCTRecordIssue(XCTIssue *issue) {
    XCTestCase *test = XCTestCase.xct_current;
    XCTestRun *run = XCTestSuite.xct_current.testRun;
    if (test)
        [test recordIssue:issue];
    else if (run)
        [run recordIssue:issue];
    else
        XCTRefuse([@"an assertion failed while no test was running: " stringByAppendingString:issue.description]);
}

NSString *_XCTMessage(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *message = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return message;
}

void _XCTFailureHandler(XCTestCase *test, BOOL expected, const char *file, NSUInteger line, NSString *condition,
                        NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *text =
        with_message(condition, format ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil);
    va_end(arguments);
    XCTIssue *issue = [XCTIssue xct_issueWithText:text path:XCTText(file) line:line expected:expected];
    if (test)
        [test recordIssue:issue];
    else
        XCTRecordIssue(issue);
}

static void fail_claim(const char *file, int line, const char *claim, NSString *detail, NSString *message,
                       BOOL expected) {
    NSString *condition =
        [NSString stringWithFormat:@"%@ failed%s%@", XCTText(claim), detail ? ": " : "", detail ?: @""];
    _XCTFailureHandler(nil, expected, file, (NSUInteger)line, with_message(condition, message), nil);
}

void _XCTClaimFailed(const char *file, int line, const char *claim, NSString *detail, NSString *message) {
    fail_claim(file, line, claim, detail, message, YES);
}

void _XCTSkip(const char *file, int line, const char *cause, NSString *message) {
    NSString *text = cause ? [@"Test skipped: " stringByAppendingString:XCTText(cause)] : @"Test skipped";
    XCTInterruption *interruption = [XCTInterruption new];
    interruption.skip = [XCTIssue xct_issueWithText:with_message(text, message)
                                               path:XCTText(file)
                                               line:(NSUInteger)line
                                           expected:YES];
    @throw interruption;
}

// Values

NSString *_XCTComparison(id a, const char *relation, id b, id accuracy) {
    NSString *text = [NSString stringWithFormat:@"(\"%@\") %s (\"%@\")", a, relation, b];
    return accuracy ? [text stringByAppendingFormat:@" +/- (\"%@\")", accuracy] : text;
}

// With the fewest digits that tell it from every other number of its size, so that unequal numbers never look equal.
static NSString *describe_real(long double number, size_t size) {
    char text[64];
    for (int digits = 6; digits <= 36; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, number);
        long double read = size == sizeof(float)    ? strtof(text, NULL)
                           : size == sizeof(double) ? strtod(text, NULL)
                                                    : strtold(text, NULL);
        if (read == number) break;
    }
    return @(text);
}

NSString *_XCTDescribe(const void *value, const char *type, size_t size) {
    type += strspn(type, "rnNoORVA"); // qualifiers
    uint64_t bits = 0;
    memcpy(&bits, value, MIN(size, sizeof bits));
    unsigned spare = 8 * (unsigned)(sizeof bits - MIN(size, sizeof bits));
    switch (*type) {
    case 'c':
    case 's':
    case 'i':
    case 'l':
    case 'q': return [NSString stringWithFormat:@"%lld", (long long)(bits << spare) >> spare];
    case 'C':
    case 'S':
    case 'I':
    case 'L':
    case 'Q': return [NSString stringWithFormat:@"%llu", (unsigned long long)bits];
    case 'B': return bits ? @"YES" : @"NO";
    case 'f': return describe_real(*(const float *)value, size);
    case 'd': return describe_real(*(const double *)value, size);
    case 'D': return describe_real(*(const long double *)value, size);
    case ':': return bits ? NSStringFromSelector((SEL)bits) : @"NULL";
    case '#': return bits ? @(class_getName((__bridge Class)(void *)bits)) : @"Nil";
    case '@': // it is the addresses that differ, and the object may be dead
    case '*':
    case '^': return [NSString stringWithFormat:@"0x%llx", (unsigned long long)bits];
    default: return [[NSData dataWithBytes:value length:size] description];
    }
}

// Exceptions

NSString *XCTDescribeThrown(id thrown) {
    if (!thrown) return @"an exception that is not an object";
    if (![thrown isKindOfClass:[NSException class]]) return [NSString stringWithFormat:@"\"%@\"", thrown];
    return [NSString stringWithFormat:@"\"%@\", \"%@\"", [(NSException *)thrown name], [thrown reason]];
}

void _XCTPassOn(id thrown) {
    if (object_getClass(thrown) == [XCTInterruption class]) @throw thrown;
}

BOOL _XCTThrownMatches(id thrown, Class kind, NSString *name) {
    if (kind && ![thrown isKindOfClass:kind]) return NO;
    return !name || ([thrown respondsToSelector:@selector(name)] && [name isEqual:[(NSException *)thrown name]]);
}

void _XCTClaimThrew(const char *file, int line, const char *claim, id thrown, BOOL expected, NSString *message) {
    fail_claim(file, line, claim, [@"throwing " stringByAppendingString:XCTDescribeThrown(thrown)], message, expected);
}

XCTInterruption *XCTRunGuarded(void(NS_NOESCAPE ^ block)(void)) {
    id thrown;
    @try {
        block();
        return nil;
    } @catch (XCTInterruption *interruption) {
        return interruption;
    } @catch (id object) {
        thrown = object;
    } @catch (...) {
        thrown = nil;
    }
    XCTRecordIssue([XCTIssue xct_issueForUncaught:thrown]);
    return [XCTInterruption new];
}
