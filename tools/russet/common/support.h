// Errors, strings and files. The command is short-lived, so it never frees what these return.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Writes "russet: MESSAGE" as one line on standard error.
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);

// The same, and exits with status 1.
__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

// Returns `memory`, or fails if it is NULL.
__attribute__((returns_nonnull)) void *allocated(void *memory);

__attribute__((returns_nonnull, format(printf, 1, 2))) char *text_format(const char *format, ...);
bool text_equals(const char *text, const char *other);
bool text_ends_with(const char *text, const char *suffix);

// What follows `prefix` in `text`, or NULL if `text` starts otherwise.
const char *text_after(const char *text, const char *prefix);

// Whether `text` is in `list`, which ends with NULL.
bool text_is_among(const char *text, const char *const *list);

bool file_exists(const char *path);
// Whether writing to `output` would destroy `input`: they are one regular file, by whatever names.
bool file_would_overwrite(const char *output, const char *input);

// A file's bytes, followed by a NUL that `size` does not count. `size` may be NULL.
char *file_read(const char *path, size_t *size);
void file_write(const char *path, const void *bytes, size_t size);

// The absolute path of a file in the build folder or installation that this command belongs to.
const char *installed_path(const char *relative);
