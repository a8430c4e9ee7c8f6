// `russet run`.
#include "common/command.h"
#include "common/support.h"
#include "inspection.h"
#include "program.h"

static int run(struct words arguments) {
    bool zombies = words_take_flag(&arguments, "--zombies");
    struct process program = program_prepare(arguments);
    if (zombies) {
        inspection_require_russet(program.command.items[0]);
        inspection_enlarge_stack();
        WORDS_ADD(&program.environment, "NSZombieEnabled=YES",
                  text_format("RUSSET_COMMAND=%s", installed_path("bin/russet")));
    }
    process_exec(&program);
}

const struct command command_run = {
    .name = "run",
    .usage = "[OPTIONS] FILE... [-- ARGS]",
    .summary = "Build .m, .mm and .c files with ARC, and run them",
    .options =
        "  --zombies          stop at any use of a dead object, and say where it was made and freed\n" PROGRAM_OPTIONS,
    .run = run,
};
