// Counting objects: for programs by walking the heap, and for `russet heap` from the ledger.
#pragma once

#include <objc/objc.h>
#include <stddef.h>

// Visits each live object of the heap, zombies apart. The visitor runs under the runtime's and the heap's locks.
void census_walk(void (*visit)(id object, Class cls, size_t size, void *context), void *context);

// census_signals.c. Has the ledger's tallies written to this file on SIGUSR1, at exit, and on a fatal signal.
void census_report_to(const char *path);
