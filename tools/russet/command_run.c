// `russet run`.
#include "command.h"
#include "program.h"

static int run(struct words arguments) {
    struct process program = program_prepare(arguments);
    process_exec(&program);
}

const struct command command_run = {
    .name = "run",
    .usage = "[OPTIONS] FILE... [-- ARGS]",
    .summary = "Build .m, .mm and .c files with ARC, and run them",
    .options = PROGRAM_OPTIONS,
    .run = run,
};
