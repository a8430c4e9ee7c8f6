// The stack of a test process as it crashes, exits or runs out of time, left in memory that its supervisor shares.
#pragma once

#include <limits.h>
#include <signal.h>
#include <stdint.h>

enum { LAST_WORDS_DEPTH = 48 };

// The supervisor sends this to a test that has run out of time.
#define LAST_WORDS_SIGNAL (SIGRTMAX - 2)

struct call {
    uintptr_t return_address;
    uintptr_t bias;        // what the dynamic linker added to the module's addresses
    char module[PATH_MAX]; // empty for the program itself
};

struct last_words {
    _Atomic size_t depth;
    struct call calls[LAST_WORDS_DEPTH]; // innermost first
};

// Fills in the rest of a call from its address. A signal handler may use it.
void call_locate(struct call *call, uintptr_t return_address);

// Has this process leave its stack there when it ends. A signal that a sanitizer already handles is left to it.
void last_words_leave_in(struct last_words *words);
