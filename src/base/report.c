#include "base/report.h"

#include <russet/russet.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Nothing here allocates or locks: the message may be that memory has run out.
static void report_list(const char *format, va_list arguments) {
    char line[4096];
    size_t length = (size_t)snprintf(line, sizeof line, "objc[%d]: ", getpid());
    int wanted = vsnprintf(line + length, sizeof line - length, format, arguments);
    if (wanted > 0) length += (size_t)wanted;
    if (length >= sizeof line) length = sizeof line - 1;
    line[length++] = '\n';
    (void)!write(STDERR_FILENO, line, length);
}

void report_halt(void) {
    if (!options.debug_dont_crash) abort();
    report("HALTED");
    _exit(1);
}

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    report_halt();
}

void russet_fatal(const char *format, ...) __attribute__((alias("fatal")));

void report_misuse(enum option_level level, const char *format, ...) {
    if (level == OPTION_OFF) return;
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    if (level == OPTION_FATAL) report_halt();
}
