// Putting a program's own names into a report, where they must stay text whatever they hold.
#pragma once

#include <stdint.h>
#include <stdio.h>

enum quoting {
    QUOTE_PLAIN,
    QUOTE_JSON, // inside a string
    QUOTE_XML,
    QUOTE_DOT, // inside an HTML-like label
};

// Anything that is not a printable character in UTF-8 becomes a question mark. Returns the columns that it takes.
// With a NULL file it only measures.
size_t quote(FILE *file, enum quoting quoting, const char *text);

static inline size_t text_columns(const char *text) { return quote(NULL, QUOTE_PLAIN, text); }

// `quote` writes a character at a time, which on standard error would be a system call each.
void quoting_buffer_stderr(void);

// "1,234,567".
const char *count_text(uint64_t count);
