#import "Messages.h"

#define FORMATTED(format)                                                                                              \
    ({                                                                                                                 \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        NSString *formatted = [[NSString alloc] initWithFormat:format arguments:arguments];                            \
        va_end(arguments);                                                                                             \
        formatted;                                                                                                     \
    })

static NSMutableOrderedSet<NSString *> *given;

NSString *text(NSString *format, ...) { return FORMATTED(format); }

void notice(NSString *format, ...) {
    NSString *message = FORMATTED(format);
    if (!given) given = [NSMutableOrderedSet new];
    if ([given containsObject:message]) return;
    [given addObject:message];
    fprintf(stderr, "russet: %s\n", message.UTF8String);
}

NSArray<NSString *> *notices_given(void) { return given.array ?: @[]; }

void fail(NSString *format, ...) {
    fprintf(stderr, "russet: %s\n", FORMATTED(format).UTF8String);
    exit(STATUS_CANNOT_BUILD);
}

NSString *shell_word(NSString *word) {
    const char *bytes = word.UTF8String;
    size_t plain = strspn(bytes, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_");
    if (plain > 0 && !bytes[plain]) return word;
    return text(@"'%@'", [word stringByReplacingOccurrencesOfString:@"'"
                                                         withString:@"'\\''"
                                                            options:NSLiteralSearch
                                                              range:NSMakeRange(0, word.length)]);
}

NSString *shell_line(NSArray<NSString *> *words) {
    NSMutableArray *quoted = [NSMutableArray new];
    for (NSString *word in words) [quoted addObject:shell_word(word)];
    return [quoted componentsJoinedByString:@" "];
}
