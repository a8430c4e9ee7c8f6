// Splits a format into runs of plain text and conversions. It reads no arguments and allocates nothing,
// takes any units at all, and runs in time linear in their number.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

// The limits. A precision that only cuts a string short may reach INT_MAX.
#define FORMAT_MAX_ARGUMENTS 256
#define FORMAT_MAX_WIDTH 1048576

enum { FORMAT_ABSENT = -1 };

// How an argument is passed, which is all that va_arg needs to know.
enum format_type { FORMAT_UNUSED, FORMAT_INT, FORMAT_WORD, FORMAT_DOUBLE, FORMAT_LONG_DOUBLE };

// The length modifier: none, hh, h, one of l ll q j t z, or L.
enum format_size { FORMAT_SIZE_PLAIN, FORMAT_SIZE_CHAR, FORMAT_SIZE_SHORT, FORMAT_SIZE_LONG, FORMAT_SIZE_LONG_DOUBLE };

// A width or a precision. At most one of the two fields is present.
struct format_amount {
    int value;
    int argument;
};

struct format_item {
    char conversion; // 0 for plain text, which is all that `units` and `length` describe
    const uint16_t *units;
    size_t length;

    char flags[sizeof "-+ #0'"];
    struct format_amount width;
    struct format_amount precision;
    enum format_size size;
    int argument; // counted from 0, and below FORMAT_MAX_ARGUMENTS
};

struct format_parser {
    const uint16_t *units;
    size_t length;
    size_t position;
    const char *error; // why the format is refused, or NULL

    // The arguments that the items so far have named.
    int argument_count;
    uint8_t types[FORMAT_MAX_ARGUMENTS]; // each an enum format_type
    bool has_numbered;
    bool has_unnumbered;
};

void format_parser_start(struct format_parser *parser, const uint16_t *units, size_t length);

// Returns false at the end of the format, or with `error` set. A % that starts no known conversion is plain text.
bool format_parser_next(struct format_parser *parser, struct format_item *item);

#pragma GCC visibility pop
