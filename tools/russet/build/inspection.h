// What the tools for looking inside a program share: the program, a file for the runtime to write to, and the report.
#pragma once

#include "common/process.h"

#include <stdio.h>

#define INSPECTION_OPTIONS "  -o FILE            write the report there, not to standard error\n"

struct inspection {
    struct process program;
    const char *records_path; // An empty scratch file.
    FILE *report;
    const char *report_name;
};

// `arguments` are those of program_prepare, with `-o FILE` among them if wanted. The program will find `records_path`
// in the environment variable `variable`, unless that is NULL. Fails, with FILE untouched, unless there is a program
// linked with Russet.
struct inspection inspection_begin(struct words arguments, const char *variable);

// Fails if the report could not be written in full.
void inspection_end(struct inspection *inspection);

// Fails unless the executable, or a library that it needs, was linked with Russet.
void inspection_require_russet(const char *path);

// Gives more stack to the programs that are started from now on. The general tier's steps are real calls, so freeing a
// long chain of objects goes far deeper there than the program would go by itself.
void inspection_enlarge_stack(void);

// How a wait status reads after "the program": "exited with status 3", "was killed by SIGSEGV".
const char *inspection_describe_end(int status);
