// A log line is built whole and written with one call, so that the lines of different threads do not mix.
#include "format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void append(struct text *line, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
static void append(struct text *line, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_append(line, format, arguments);
    va_end(arguments);
}

// For example "2031-04-05 18:30:07.123 routes[4711:4711] ".
static void append_prefix(struct text *line) {
    struct timespec now;
    struct tm local;
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    char date[64];
    strftime(date, sizeof date, "%F %T", &local);
    append(line, @"%s.%03ld %s[%d:%d] ", date, now.tv_nsec / 1000000, program_invocation_short_name, getpid(),
           gettid());
}

void NSLogv(NSString *format, va_list arguments) {
    int saved_errno = errno;
    SCOPED_TEXT(line);
    append_prefix(&line);
    @autoreleasepool {
        format_append(&line, format, arguments);
    }
    if (line.units[line.length - 1] != '\n') text_append_repeated(&line, '\n', 1);

    size_t size;
    char *bytes = text_copy_utf8(&line, &size);
    fwrite(bytes, 1, size, stderr);
    free(bytes);
    errno = saved_errno;
}

void NSLog(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSLogv(format, arguments);
    va_end(arguments);
}
