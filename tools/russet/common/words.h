// A growing list of strings: a command line, or a set of NAME=VALUE settings. `{0}` is an empty list.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct words {
    const char **items; // Ends with NULL once anything has been added, as exec wants.
    size_t count;
    size_t capacity;
};

void words_add_array(struct words *words, const char *const *items, size_t count);
void words_add_all(struct words *words, const struct words *more);

#define WORDS_ADD(words, ...)                                                                                          \
    words_add_array(words, (const char *[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

// A subcommand takes its own options out of the command line with these, and passes on the rest. None of them looks
// past `--`.

// Removes the flag `name`, and tells whether it was there.
bool words_take_flag(struct words *words, const char *name);

// Removes `name VALUE`, `name=VALUE` and, for a name of one letter, `-oVALUE`. Returns the last value, or NULL if there
// is none.
const char *words_take_value(struct words *words, const char *name);
