// Reading what the runtime has written for a tool. src/inspect/records.h defines the format.
#pragma once

#include "symbols.h"

#include <stdio.h>

enum { RECORD_NUMBERS = 64 };

struct record {
    const char *kind;
    uint64_t numbers[RECORD_NUMBERS]; // Zero past `count`.
    size_t count;
    const char *text; // Empty if there is none.
};

struct records {
    FILE *file;
    struct symbols *symbols; // Of the modules so far.
    struct record stack;     // The latest.
    char *line;
    size_t line_size;
    bool has_version;
};

struct records records_open(FILE *file);

// Gives the next record, valid until the one after, or false at the end. Versions, modules and stacks are not given,
// but kept in `records`.
bool records_next(struct records *records, struct record *record);

// The latest stack as a user wants to see it: the innermost few calls of the program's own code, one a line.
// Each line but the first starts with `separator`.
const char *records_describe_stack(const struct records *records, const char *separator);

// "LINE PATH" of the latest stack's innermost call of the program's own code, or an empty text.
const char *records_own_line(const struct records *records);

// The latest stack in full, a call on each line.
void records_print_backtrace(const struct records *records, FILE *file);
