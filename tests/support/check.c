// The assertions of check.h. They report on standard output, since standard error may be captured at the time.
#include "check.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int real_stderr = -1;
static char *captured;
static pid_t dying_child;

void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void check_skip(const char *reason) {
    printf("skipping: %s\n", reason);
    fflush(stdout);
    _exit(CHECK_SKIPPED);
}

void check_equal(const char *file, int line, const char *what, intptr_t actual, intptr_t expected) {
    if (actual == expected) return;
    check_fail(file, line, "%s is %" PRIdPTR " (%#" PRIxPTR "), expected %" PRIdPTR " (%#" PRIxPTR ")", what, actual,
               (uintptr_t)actual, expected, (uintptr_t)expected);
}

static const char *shown(const char *text) { return text ? text : "(null)"; }

void check_string(const char *file, int line, const char *what, const char *actual, const char *expected) {
    if (actual && expected ? strcmp(actual, expected) == 0 : actual == expected) return;
    check_fail(file, line, "%s is \"%s\", expected \"%s\"", what, shown(actual), shown(expected));
}

void check_contains(const char *file, int line, const char *what, const char *text, const char *part) {
    if (text && part && strstr(text, part)) return;
    check_fail(file, line, "%s lacks \"%s\"; it is \"%s\"", what, shown(part), shown(text));
}

void check_capture_begin(void) {
    fflush(NULL);
    int file = memfd_create("stderr", 0);
    real_stderr = dup(STDERR_FILENO);
    CHECK(file >= 0 && real_stderr >= 0 && dup2(file, STDERR_FILENO) >= 0);
    close(file);
}

void check_capture_end(void) {
    fflush(stderr);
    off_t size = lseek(STDERR_FILENO, 0, SEEK_END);
    free(captured);
    captured = calloc((size_t)size + 1, 1);
    CHECK(captured && pread(STDERR_FILENO, captured, (size_t)size, 0) == size);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
}

const char *check_captured(void) { return captured; }

bool check_death_begin(void) {
    check_capture_begin();
    dying_child = fork();
    CHECK(dying_child >= 0);
    if (dying_child == 0) setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    return dying_child == 0;
}

void check_death_survived(void) { _exit(EXIT_SUCCESS); }

void check_death_end(const char *file, int line, const char *message) {
    int status = 0;
    CHECK(waitpid(dying_child, &status, 0) == dying_child);
    check_capture_end();
    if (!WIFSIGNALED(status)) {
        check_fail(file, line, "expected a death, but the code ended with status %d and wrote \"%s\"",
                   WEXITSTATUS(status), captured);
    }
    check_contains(file, line, "the dying message", captured, message);
}
