// test: once
// Formats, and NSLog.
#include "on_threads.h"
#include "pooled.h"

#import <Foundation/Foundation.h>

#include <regex.h>

// Many of these formats are odd or wrong on purpose.
#pragma clang diagnostic ignored "-Wformat"

#define FORMAT(...) ([NSString stringWithFormat:__VA_ARGS__].UTF8String)

#define CHECK_AS_PRINTF(format, ...)                                                                                   \
    do {                                                                                                               \
        char expected[1024];                                                                                           \
        snprintf(expected, sizeof expected, format, __VA_ARGS__);                                                      \
        CHECK_STR(FORMAT(@(format), __VA_ARGS__), expected);                                                           \
    } while (0)

@interface Described : NSObject
@property(copy) NSString * (^describe)(void);
@end

@implementation Described
- (NSString *)description {
    return _describe();
}
- (void)dealloc {
    [_describe release];
    [super dealloc];
}
@end

static id described(NSString * (^describe)(void)) {
    Described *object = [[Described new] autorelease];
    object.describe = describe;
    return object;
}

POOLED_TEST(integers_of_every_size) {
    CHECK_AS_PRINTF("%d %i %u %o %x %X", -1, INT_MIN, UINT_MAX, 8, 255, 255);
    CHECK_AS_PRINTF("%hhd %hhu %hd %hu", 200, -1, 40000, -1);
    CHECK_AS_PRINTF("%ld %llu %qd %zu %zd %td %jx", LONG_MIN, ULLONG_MAX, -1LL, SIZE_MAX, -2L, -3L, UINTMAX_MAX);
    CHECK_STR(FORMAT(@"%D %U %O", -5, 6, 8), "-5 6 10");
}

POOLED_TEST(more_arguments_than_registers) {
    CHECK_AS_PRINTF("%g %d %g %d %Lg %g %d %g %d %g %d %g %d %g %s %g %g %Lf %c", 1.5, 1, 2.5, 2, 9.25L, 3.5, 3, 4.5, 4,
                    5.5, 5, 6.5, 6, 7.5, "seven", 8.5, 9.5, 1e30L, 'z');
}

POOLED_TEST(random_conversions_agree_with_printf) {
    static const double reals[] = {0, -0.0, 1.5, -1234.5678, 1e-9, 1e100, INFINITY, NAN};
    unsigned seed = 1;
    for (int i = 0; i < 3000; i++) {
        char letter = "diouxXaAeEfFgGsc"[rand_r(&seed) % 16];
        bool textual = letter == 's' || letter == 'c';
        char flags[8] = "";
        for (const char *flag = textual ? "-" : "-+ #0"; *flag; flag++)
            if (rand_r(&seed) % 3 == 0) flags[strlen(flags)] = *flag;
        int width = rand_r(&seed) % 41 - 20, precision = rand_r(&seed) % 14 - 3;

        char format[32];
        snprintf(format, sizeof format, "<%%%s*.*%c>", flags, letter);
        if (letter == 's')
            CHECK_AS_PRINTF(format, width, precision, "a string");
        else if (letter == 'c')
            CHECK_AS_PRINTF(format, width, precision, 'c');
        else if (strchr("diouxX", letter))
            CHECK_AS_PRINTF(format, width, precision, i % 2001 - 1000);
        else
            CHECK_AS_PRINTF(format, width, precision, reals[i % 8]);
    }
    CHECK_AS_PRINTF("%08.3f|%-6d|%+.d|%--++5d|%'d", 3.14159, 42, 0, 1, 1234567);
}

POOLED_TEST(arguments_may_be_numbered) {
    CHECK_STR(FORMAT(@"%2$@ %1$d %3$.1f %2$@", 7, @"two", 0.25), "two 7 0.2 two");
    CHECK_STR(FORMAT(@"%3$*1$.*2$f%%", 6, 2, 1.0), "  1.00%");
    CHECK_STR(FORMAT(@"%2$@", @"left out", @"second"), "second");
}

POOLED_TEST(objects_are_described) {
    CHECK_STR(FORMAT(@"%@ %@ %@", @"小明", [NSObject class], nil), "小明 NSObject (null)");
    CHECK_STR(FORMAT(@"[%4@|%-4@]", @"小明", @"é"), "[  小明|é   ]");
    CHECK_STR(FORMAT(@"%@", @"%@ %n stays text"), "%@ %n stays text");
    CHECK_STR(FORMAT(@"%@", described(^NSString * { return nil; })), "(null)");
    CHECK_STR(FORMAT(@"(%@)%d", described(^{ return [NSString stringWithFormat:@"%d", 1]; }), 2), "(1)2");
}

POOLED_TEST(a_description_may_throw) {
    id caught = nil;
    @try {
        NSLog(@"%@", described(^NSString * { @throw @"thrown"; }));
    } @catch (NSString *exception) {
        caught = exception;
    }
    CHECK([caught isEqual:@"thrown"]);
}

POOLED_TEST(pointers_look_as_on_a_mac) {
    CHECK_STR(FORMAT(@"%p %p", NULL, (void *)0xabc), "0x0 0xabc");
    CHECK_STR(FORMAT(@"%7p|%-7p|%07p", (void *)0xabc, (void *)0xabc, (void *)0xabc), "  0xabc|0xabc  |0x00abc");
}

POOLED_TEST(text_of_every_width) {
    CHECK_STR(FORMAT(@"é%s %S %ls", "小", u"明😀", u"ü😀"), "é小 明😀 ü😀");
    CHECK_STR(FORMAT(@"%c %C %lc %C%C", 'a', u'小', L'😀', 0xd83d, 0xde00), "a 小 😀 😀");
    CHECK_STR(FORMAT(@"%s %S", NULL, NULL), "(null) (null)");
    CHECK_STR(FORMAT(@"a%sd", "b\xff"
                              "c"),
              "ab\uFFFDcd");
}

POOLED_TEST(a_precision_bounds_what_is_read) {
    char unended[2] = {'a', 'b'};
    unichar unended_units[1] = {'c'};
    unichar unended_wide[1] = {'d'};
    CHECK_STR(FORMAT(@"%.2s%.1S%.1ls%.*s", unended, unended_units, unended_wide, INT_MAX, "e"), "abcde");
}

POOLED_TEST(what_is_no_conversion_is_text) {
    CHECK_STR(FORMAT(@"100%% %d", 1), "100% 1");
    CHECK_STR(FORMAT(@"%y %*小 %d 5%", 1), "%y %*小 1 5%");
}

POOLED_TEST(a_bad_format_is_refused_with_its_reason) {
    int written;
    CHECK_DIES("\"a%n\": %n is not supported", NSLog(@"a%n", &written));
    CHECK_DIES("numbers some of its arguments but not all", NSLog(@"%1$d %d", 1, 2));
    CHECK_DIES("one argument as two different types", NSLog(@"%1$d %1$f", 1));
    CHECK_DIES("more than 256 arguments", NSLog(@"%257$d", 1));
    CHECK_DIES("width or precision is over", NSLog(@"%99999999999999999999d", 1));
    CHECK_DIES("width or precision is over", NSLog(@"%*d", INT_MIN, 1));
    CHECK_DIES("width or precision is over", NSLog(@"%.1048577f", 1.0));
    CHECK_EQ(strlen(FORMAT(@"%1048576@", @"")), 1048576);
}

static void check_logged(const char *message_pattern) {
    char pattern[256];
    snprintf(pattern, sizeof pattern,
             "^[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2}\\.[0-9]{3} formats\\[%d:%d\\] %s$", getpid(),
             gettid(), message_pattern);
    regex_t expression;
    CHECK_EQ(regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB), 0);
    if (regexec(&expression, check_captured(), 0, NULL, 0)) FAIL("'%s' does not match '%s'", check_captured(), pattern);
    regfree(&expression);
}

TEST(a_log_line_has_a_prefix_and_one_newline) {
    CHECK_STDERR("", NSLog(@"%@ is %d", @"小明", 18));
    check_logged("小明 is 18\n");
    CHECK_STDERR("", NSLog(@"ended\n"));
    check_logged("ended\n");
    CHECK_STDERR("", NSLog(@""));
    check_logged("\n");
}

TEST(logging_leaves_errno_alone) { CHECK_STDERR("\uFFFD", errno = EDOM; NSLog(@"%s", "\xff"); CHECK_EQ(errno, EDOM)); }

TEST(the_lines_of_threads_do_not_mix) {
    CHECK_STDERR("", on_threads(4, ^(int thread) {
                     for (int i = 0; i < 10; i++) NSLog(@"<%d %@ %d>", thread, @"between", thread);
                 }));
    int lines = 0;
    for (const char *line = check_captured(); (line = strchr(line, '<')); line++, lines++) {
        char expected[32];
        snprintf(expected, sizeof expected, "<%c between %c>\n", line[1], line[1]);
        CHECK_EQ(strncmp(line, expected, strlen(expected)), 0);
    }
    CHECK_EQ(lines, 40);
}
