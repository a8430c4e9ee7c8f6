// Diagnostics. Each is one write to standard error, opening with "objc[pid]: " as on a Mac.
#pragma once

#include "base/hints.h"
#include "base/options.h"

void report(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fatal(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void report_halt(void); // the end of fatal, for a message of several lines

// Reports misuse as harshly as its option asks: not at all, as a warning, or fatally.
void report_misuse(enum option_level level, const char *format, ...) PRINTF_LIKE(2);

#ifndef RUSSET_CHECKED
#define RUSSET_CHECKED 0
#endif

// An invariant of the runtime itself, tested in checked builds.
#define invariant(condition)                                                                                           \
    ((void)(!RUSSET_CHECKED || (condition) ||                                                                          \
            (fatal("%s:%d: broken invariant: %s", __FILE__, __LINE__, #condition), 0)))
