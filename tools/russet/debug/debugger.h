// Starting gdb or lldb on a program, with Russet's commands loaded.
#pragma once

#include "common/process.h"

#include <stdio.h>

#define DEBUGGER_OPTIONS                                                                                               \
    "  --lldb             use lldb, not gdb\n"                                                                         \
    "  -ex COMMAND        run this debugger command first; may be repeated\n"                                          \
    "  --script FILE      run the debugger commands in this file\n"                                                    \
    "  --batch            then quit; the debugger's output goes to standard error\n"

struct debugger {
    bool is_lldb, is_batch;
    struct words commands; // -ex and --script with their values, in the user's order
    const char *run_until; // A function. If set, the program is run up to it before those commands.
};

// Moves the options above out of `arguments`.
struct debugger debugger_take_options(struct words *arguments);

// Fails unless the debugger is installed.
void debugger_require(const struct debugger *debugger);

// Becomes the debugger. `report` gets its output in a batch, and otherwise a copy of it unless it is stderr.
__attribute__((noreturn)) void debugger_exec(const struct debugger *debugger, const struct process *program,
                                             FILE *report, const char *report_name);
