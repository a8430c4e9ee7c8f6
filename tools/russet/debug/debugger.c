#include "debugger.h"

#include "common/support.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// With these each step of creation is a function to break on.
static const char *const settings[] = {"RUSSET_TIER=general", "RUSSET_HEAP=malloc"};

static const char *name_of(const struct debugger *debugger) { return debugger->is_lldb ? "lldb" : "gdb"; }

struct debugger debugger_take_options(struct words *arguments) {
    struct debugger debugger = {0};
    struct words rest = {0};
    size_t i = 0;
    for (; i < arguments->count && !text_equals(arguments->items[i], "--"); i++) {
        const char *word = arguments->items[i];
        if (!text_is_among(word, (const char *[]){"-ex", "--script", NULL})) {
            WORDS_ADD(&rest, word);
            continue;
        }
        if (++i == arguments->count) fail("%s needs a value", word);
        // `russet test` changes folder before the debugger starts.
        const char *value = arguments->items[i];
        WORDS_ADD(&debugger.commands, word, text_equals(word, "-ex") ? value : realpath(value, NULL) ?: value);
    }
    if (i < arguments->count) words_add_array(&rest, arguments->items + i, arguments->count - i);
    *arguments = rest;
    debugger.is_batch = words_take_flag(arguments, "--batch");
    debugger.is_lldb = words_take_flag(arguments, "--lldb");
    return debugger;
}

void debugger_require(const struct debugger *debugger) {
    if (!process_can_run(name_of(debugger))) fail("%1$s is missing; install the package %1$s", name_of(debugger));
}

// A debugger would share its standard output with the program. So it gets the report instead. Returns a descriptor for
// the real one, which the program is to have.
static int divert_output(FILE *report) {
    int output = dup(STDOUT_FILENO);
    if (output < 0 || dup2(fileno(report), STDOUT_FILENO) < 0) fail("cannot divert the output: %s", strerror(errno));
    return output;
}

static void add_commands(struct words *line, const struct debugger *debugger, const char *command, const char *script) {
    for (size_t i = 0; i < debugger->commands.count; i += 2) {
        const char *const *pair = &debugger->commands.items[i];
        WORDS_ADD(line, text_equals(pair[0], "-ex") ? command : script, pair[1]);
    }
}

static void set_up_gdb(struct process *gdb, const struct debugger *debugger, FILE *report, const char *report_name) {
    struct words *line = &gdb->command;
    WORDS_ADD(line, "--quiet", "-ix", installed_path("share/russet/gdb/russet.py"), "-iex",
              "set breakpoint pending on");
    if (debugger->is_batch) {
        int output = divert_output(report);
        WORDS_ADD(line, "--batch", "-iex",
                  text_format("set exec-wrapper bash -c 'exec \"$@\" >&%d %d>&-' bash", output, output));
    } else if (report != stderr) {
        WORDS_ADD(line, "-iex", text_format("set logging file %s", report_name), "-iex", "set logging enabled on");
    }
    if (debugger->run_until) WORDS_ADD(line, "-ex", text_format("break %s", debugger->run_until), "-ex", "run");
    add_commands(line, debugger, "-ex", "-x");
    WORDS_ADD(line, "--args");
}

// Debian 12's lldb 14 looks for its own Python module in the wrong folder.
static void help_lldb_find_python(struct process *lldb) {
    glob_t found;
    if (glob("/usr/lib/llvm-14/lib/python3.*/dist-packages", 0, NULL, &found) != 0) return;
    const char *others = getenv("PYTHONPATH");
    WORDS_ADD(&lldb->environment, text_format("PYTHONPATH=%s%s%s", others ?: "", others ? ":" : "", found.gl_pathv[0]));
}

static void set_up_lldb(struct process *lldb, const struct debugger *debugger, FILE *report) {
    struct words *line = &lldb->command;
    help_lldb_find_python(lldb);
    // The path goes by way of the environment, where no character needs quoting.
    WORDS_ADD(&lldb->environment, text_format("RUSSET_LLDB_SCRIPTS=%s", installed_path("share/russet/lldb")));
    WORDS_ADD(line, "--source-quietly", "-O",
              "script import os, sys; sys.path.insert(0, os.environ['RUSSET_LLDB_SCRIPTS'])", "-O",
              "script sys.dont_write_bytecode = True", "-O", "command script import russet");
    if (debugger->is_batch) {
        // lldb's server opens the program's output by name, and has none of our descriptors.
        int output = divert_output(report);
        WORDS_ADD(line, "--batch", "-O",
                  text_format("settings set target.output-path /proc/%d/fd/%d", getpid(), output));
    } else if (report != stderr) {
        fail("with --lldb, -o needs --batch");
    }
    if (debugger->run_until)
        WORDS_ADD(line, "-o", text_format("breakpoint set -n %s", debugger->run_until), "-o", "run");
    add_commands(line, debugger, "-o", "-s");
    WORDS_ADD(line, "--");
}

void debugger_exec(const struct debugger *debugger, const struct process *program, FILE *report,
                   const char *report_name) {
    struct process process = {.environment = program->environment};
    words_add_array(&process.environment, settings, sizeof settings / sizeof *settings);
    WORDS_ADD(&process.command, name_of(debugger));
    if (debugger->is_lldb)
        set_up_lldb(&process, debugger, report);
    else
        set_up_gdb(&process, debugger, report, report_name);
    words_add_all(&process.command, &program->command);
    process_exec(&process);
}
