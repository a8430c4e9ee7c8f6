// A growing run of UTF-16 units, in which strings and log lines are built. Running out of memory is fatal.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

struct text {
    uint16_t *units;
    size_t length;
    size_t capacity;
};

// Declares an empty text that is freed with its scope, also when an exception leaves it.
#define SCOPED_TEXT(name) __attribute__((cleanup(text_free))) struct text name = {NULL, 0, 0}

void text_free(struct text *text);

// Makes the text longer, and returns the new units for the caller to fill.
uint16_t *text_extend(struct text *text, size_t count);

void text_append_units(struct text *text, const uint16_t *units, size_t count);
void text_append_repeated(struct text *text, uint16_t unit, size_t count);

// These two append U+FFFD in place of what is not Unicode, and then return false.
bool text_append_code_point(struct text *text, uint32_t code_point);
bool text_append_utf8(struct text *text, const char *bytes, size_t size);

// Returns UTF-8 for the caller to free. A zero follows its `*size` bytes. Half a surrogate pair becomes U+FFFD.
char *text_copy_utf8(const struct text *text, size_t *size);

#pragma GCC visibility pop
