// Memory for the runtime's own records. Where no caller could carry on without it, running out is fatal.
#pragma once

#include <stddef.h>

void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull)); // zeroed
// Zeroed, and in cache lines of its own: for what every thread reads, whatever its neighbours are doing.
void *memory_alloc_lines(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *string); // NULL gives NULL
