// `russet cc` and `russet c++`.
#include "common/command.h"
#include "compiler.h"

static int run_cc(struct words arguments) { return compiler_run(DRIVER_C, arguments); }
static int run_cxx(struct words arguments) { return compiler_run(DRIVER_CXX, arguments); }

const struct command command_cc = {
    .name = "cc",
    .usage = "[OPTIONS] CLANG-ARGUMENTS...",
    .summary = "Compile and link as clang does, against Russet",
    .options = COMPILER_OPTIONS "ARC is off unless -fobjc-arc is given.\n",
    .wraps_clang = true,
    .run = run_cc,
};

const struct command command_cxx = {
    .name = "c++",
    .usage = "[OPTIONS] CLANG-ARGUMENTS...",
    .summary = "Compile and link as clang++ does, against Russet",
    .options = COMPILER_OPTIONS "ARC is off unless -fobjc-arc is given.\n",
    .wraps_clang = true,
    .run = run_cxx,
};
