// A record of what ran and in what order, for one thread at a time.
#ifndef RUSSET_TESTS_JOURNAL_H
#define RUSSET_TESTS_JOURNAL_H

#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char journal[4096];

// Adds an entry. Entries are joined with ", ".
__attribute__((format(printf, 1, 2))) static inline void note(const char *format, ...) {
    size_t used = strlen(journal);
    CHECK(used < sizeof journal - 2);
    if (used) used += (size_t)snprintf(journal + used, sizeof journal - used, ", ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(journal + used, sizeof journal - used, format, arguments);
    va_end(arguments);
}

static inline void clear_journal(void) { journal[0] = '\0'; }

// Checks the entries since the last check.
#define CHECK_JOURNAL(expected) (CHECK_STR(journal, expected), clear_journal())

#endif
