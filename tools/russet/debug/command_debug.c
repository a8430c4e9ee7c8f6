// `russet debug`.
#include "build/inspection.h"
#include "common/command.h"
#include "debugger.h"

static int debug(struct words arguments) {
    struct debugger debugger = debugger_take_options(&arguments);
    debugger_require(&debugger);
    struct inspection inspection = inspection_begin(arguments, NULL);
    debugger_exec(&debugger, &inspection.program, inspection.report, inspection.report_name);
}

const struct command command_debug = {
    .name = "debug",
    .usage = "[OPTIONS] FILE... [-- ARGS]",
    .summary = "Start gdb or lldb on a program, with every step of creation there to break on",
    .options = DEBUGGER_OPTIONS "  -o FILE            write the debugger's output there\n" PROGRAM_OPTIONS,
    .run = debug,
};
