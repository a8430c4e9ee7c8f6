#include "support.h"

#include <errno.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

__attribute__((format(printf, 1, 0))) static void write_line(const char *format, va_list arguments) {
    fputs("russet: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *allocated(void *memory) {
    if (!memory) fail("out of memory");
    return memory;
}

char *text_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return allocated(length < 0 ? NULL : text);
}

bool text_equals(const char *text, const char *other) { return strcmp(text, other) == 0; }

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_equals(text + length - strlen(suffix), suffix);
}

const char *text_after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool text_is_among(const char *text, const char *const *list) {
    while (*list && !text_equals(text, *list)) list++;
    return *list != NULL;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_would_overwrite(const char *output, const char *input) {
    struct stat one, other;
    return stat(output, &one) == 0 && S_ISREG(one.st_mode) && stat(input, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

char *file_read(const char *path, size_t *size) {
    FILE *file = fopen(path, "re");
    if (!file) fail("cannot read %s: %s", path, strerror(errno));
    char *bytes = NULL;
    size_t length = 0;
    FILE *copy = allocated(open_memstream(&bytes, &length));
    char block[1 << 16];
    while (!feof(file)) {
        size_t count = fread(block, 1, sizeof block, file);
        if (ferror(file) || fwrite(block, 1, count, copy) != count) fail("cannot read %s: %s", path, strerror(errno));
    }
    fclose(file);
    fclose(copy);
    if (size) *size = length;
    return bytes;
}

void file_write(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "we");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

const char *installed_path(const char *relative) {
    static const char *prefix;
    if (!prefix) {
        char *command = realpath("/proc/self/exe", NULL);
        if (!command) fail("cannot find my own folder through /proc/self/exe: %s", strerror(errno));
        prefix = dirname(dirname(command));
    }
    return text_format("%s/%s", prefix, relative);
}
