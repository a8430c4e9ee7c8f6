// `russet heap`. The program writes each census to a pipe, and a second process prints them as they come, since this
// one is busy passing signals on.
#include "common/command.h"
#include "common/support.h"
#include "diagram.h"
#include "scanning.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum column { LIVE, BYTES, MADE, PEAK, PEAK_BYTES, COLUMNS };
enum { PRINTED_THE_LAST = 0, MISSED_THE_LAST = 2 }; // How the printer exits, unless it fails.

struct row {
    uint64_t numbers[COLUMNS];
    const char *name;
};

static struct row row_from(const struct record *record) {
    struct row row = {.name = text_format("%s", *record->text ? record->text : "(all classes)")};
    memcpy(row.numbers, record->numbers, sizeof row.numbers);
    return row;
}

static int compare_rows(const void *one, const void *other) {
    static const enum column keys[] = {BYTES, PEAK_BYTES, MADE};
    const struct row *a = one, *b = other;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (a->numbers[keys[i]] != b->numbers[keys[i]]) return a->numbers[keys[i]] > b->numbers[keys[i]] ? -1 : 1;
    return strcmp(a->name, b->name);
}

// The last row is the total, and so has the widest numbers.
static void print_census(FILE *report, int signal, struct row *rows, size_t count) {
    static const char *const headings[COLUMNS] = {"live", "bytes", "made", "peak", "peak bytes"};
    qsort(rows, count - 1, sizeof *rows, compare_rows);
    fprintf(report, "Objects %s:\n", signal ? text_format("on SIG%s", sigabbrev_np(signal)) : "at exit");

    int widths[COLUMNS];
    for (size_t column = 0; column < COLUMNS; column++) {
        int digits = snprintf(NULL, 0, "%" PRIu64, rows[count - 1].numbers[column]);
        widths[column] = digits > (int)strlen(headings[column]) ? digits : (int)strlen(headings[column]);
        fprintf(report, "  %*s", widths[column], headings[column]);
    }
    fputs("  class\n", report);
    for (const struct row *row = rows; row < rows + count; row++) {
        for (size_t column = 0; column < COLUMNS; column++)
            fprintf(report, "  %*" PRIu64, widths[column], row->numbers[column]);
        fprintf(report, "  %s\n", row->name);
    }
}

static int print_censuses(struct inspection *inspection, FILE *pipe) {
    setvbuf(inspection->report, NULL, _IOFBF, BUFSIZ); // So that the program's own messages do not split a table.
    struct records records = records_open(pipe);
    struct row *rows = NULL;
    size_t count = 0, printed = 0;
    int result = MISSED_THE_LAST;
    for (struct record record; records_next(&records, &record);) {
        if (!text_equals(record.kind, "census")) {
            rows = allocated(reallocarray(rows, count + 1, sizeof *rows));
            rows[count++] = row_from(&record);
        } else if (count > 0) {
            if (printed++) fputc('\n', inspection->report);
            print_census(inspection->report, (int)record.numbers[0], rows, count);
            inspection_end(inspection);
            if (record.numbers[0] != SIGUSR1) result = PRINTED_THE_LAST;
            count = 0;
        }
    }
    free(rows);
    return result;
}

// It ends when the program has, and `*writer` is closed. Signals are for the program, so it blocks them all.
static pid_t start_printer(struct inspection *inspection, int *writer) {
    const char *path = inspection->records_path;
    if (remove(path) != 0 || mkfifo(path, S_IRUSR | S_IWUSR) != 0) fail("cannot make %s: %s", path, strerror(errno));
    *writer = open(path, O_RDWR | O_CLOEXEC);
    FILE *reader = *writer < 0 ? NULL : fopen(path, "re");
    if (!reader) fail("cannot open %s: %s", path, strerror(errno));

    sigset_t all, mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask);
    pid_t printer = fork();
    if (printer < 0) fail("cannot start a process: %s", strerror(errno));
    if (printer == 0) {
        close(*writer);
        exit(print_censuses(inspection, reader));
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
    fclose(reader);
    return printer;
}

static void print_chains(FILE *report, const char *title, struct findings *chains) {
    findings_sort(chains);
    fprintf(report, "%s\n", title);
    for (size_t i = 0; i < chains->count; i++) {
        fprintf(report, "  %" PRIu64 " by ", chains->list[i]->count);
        steps_print(report, chains->list[i]->text);
    }
}

static int explain_owners(struct words arguments, const char *class_name, bool svg) {
    struct inspection inspection = inspection_begin(arguments, SCANNING_VARIABLE);
    WORDS_ADD(&inspection.program.environment, text_format("RUSSET_WHY_CLASS=%s", class_name));
    struct survey survey = {0};
    int status = scanning_run(&inspection, &survey);
    if (!survey.finished) return status ?: W_EXITCODE(EXIT_FAILURE, 0);
    if (!survey.has_chains) fail("--why needs a later runtime than the one linked into the program; build it again");

    uint64_t count = 0;
    for (size_t i = 0; i < survey.chains.count; i++) count += survey.chains.list[i]->count;
    const char *title = count ? text_format("%" PRIu64 " live %s at exit, held:", count, class_name)
                              : text_format("No object of a class named %s is live at exit.", class_name);
    if (svg)
        diagram_write_chains(inspection.report, title, &survey.chains, class_name);
    else
        print_chains(inspection.report, title, &survey.chains);
    inspection_end(&inspection);
    return status;
}

static int run(struct words arguments) {
    const char *class_name = words_take_value(&arguments, "--why");
    bool svg = scanning_take_format(&arguments);
    if (class_name) return explain_owners(arguments, class_name, svg);
    if (svg) fail("--format svg draws the owners of a class; name one with --why");

    struct inspection inspection = inspection_begin(arguments, "RUSSET_CENSUS_RECORDS");
    int writer, printer_status;
    pid_t printer = start_printer(&inspection, &writer);
    int status = process_run(&inspection.program);
    close(writer);
    if (waitpid(printer, &printer_status, 0) != printer) fail("lost the report: %s", strerror(errno));

    if (printer_status == W_EXITCODE(MISSED_THE_LAST, 0))
        note("the program %s without calling exit, so there is no final census", inspection_describe_end(status));
    return status || printer_status == W_EXITCODE(PRINTED_THE_LAST, 0) ? status : W_EXITCODE(EXIT_FAILURE, 0);
}

const struct command command_heap = {
    .name = "heap",
    .usage = "[OPTIONS] PROGRAM [-- ARGS]",
    .summary = "List live objects and bytes by class, at exit and on SIGUSR1",
    .options = "  --why CLASS        instead, show what holds that class's live objects at exit\n"
               "  --format FORMAT    for --why: text (the default) or svg\n" INSPECTION_OPTIONS PROGRAM_OPTIONS,
    .run = run,
};
