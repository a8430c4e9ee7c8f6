// `russet debug`.
#include "build/inspection.h"
#include "common/command.h"
#include "common/support.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// Moves gdb's options, in their order, out of `arguments`.
static struct words take_gdb_options(struct words *arguments) {
    struct words taken = {0}, rest = {0};
    size_t i = 0;
    for (; i < arguments->count && !text_equals(arguments->items[i], "--"); i++) {
        const char *word = arguments->items[i];
        if (!text_is_among(word, (const char *[]){"-ex", "--script", NULL})) {
            WORDS_ADD(&rest, word);
            continue;
        }
        if (++i == arguments->count) fail("%s needs a value", word);
        WORDS_ADD(&taken, text_equals(word, "-ex") ? "-ex" : "-x", arguments->items[i]);
    }
    if (i < arguments->count) words_add_array(&rest, arguments->items + i, arguments->count - i);
    *arguments = rest;
    return taken;
}

// gdb would share its standard output with the program. So it gets the report instead, and a wrapper hands the program
// the real one.
static void divert_output(struct process *gdb, FILE *report) {
    int output = dup(STDOUT_FILENO);
    if (output < 0 || dup2(fileno(report), STDOUT_FILENO) < 0) fail("cannot divert gdb's output: %s", strerror(errno));
    WORDS_ADD(&gdb->command, "--batch", "-iex",
              text_format("set exec-wrapper bash -c 'exec \"$@\" >&%d %d>&-' bash", output, output));
}

static int debug(struct words arguments) {
    struct words commands = take_gdb_options(&arguments);
    bool batch = words_take_flag(&arguments, "--batch");
    if (!process_can_run("gdb")) fail("gdb is missing; install the package gdb");

    struct inspection inspection = inspection_begin(arguments, NULL);
    struct process gdb = {0};
    WORDS_ADD(&gdb.command, "gdb", "--quiet", "-ix", installed_path("share/russet/gdb/russet.py"));
    WORDS_ADD(&gdb.command, "-iex", "set breakpoint pending on", "-iex", "set environment RUSSET_TIER general", "-iex",
              "set environment RUSSET_HEAP malloc");
    if (batch)
        divert_output(&gdb, inspection.report);
    else if (inspection.report != stderr)
        WORDS_ADD(&gdb.command, "-iex", text_format("set logging file %s", inspection.report_name), "-iex",
                  "set logging enabled on");
    words_add_all(&gdb.command, &commands);
    WORDS_ADD(&gdb.command, "--args");
    words_add_all(&gdb.command, &inspection.program.command);
    process_exec(&gdb);
}

const struct command command_debug = {
    .name = "debug",
    .usage = "[OPTIONS] FILE... [-- ARGS]",
    .summary = "Start gdb on a program, with every step of creation there to break on",
    .options = "  -ex COMMAND        run this gdb command first; may be repeated\n"
               "  --script FILE      run the gdb commands in this file\n"
               "  --batch            then quit; gdb's output goes to standard error\n"
               "  -o FILE            write gdb's output there\n" PROGRAM_OPTIONS,
    .run = debug,
};
