// `russet explain`, which the runtime runs when a zombie is used, and XCTest when a test crashes or leaks. What is for
// XCTest starts with the line that records_own_line gives.
#include "common/command.h"
#include "common/support.h"
#include "ignore.h"
#include "survey.h"

#include <unistd.h>

static int run(struct words arguments) {
    struct survey survey = {.ignored_names = ignore_take_option(&arguments)};
    if (arguments.count > 0 || isatty(STDIN_FILENO))
        fail("explain reads a zombie's records on standard input; the runtime runs it under NSZombieEnabled=YES");
    struct records records = records_open(stdin);
    for (struct record record; records_next(&records, &record);) {
        if (text_equals(record.kind, "backtrace")) {
            puts(records_own_line(&records));
            records_print_backtrace(&records, stdout);
        } else if (!survey_add(&survey, &record, &records)) {
            printf("  %5s at %s\n", record.kind, records_describe_stack(&records, "      from "));
        }
    }
    if (survey.trouble) printf("\nThe search for leaks failed: %s.\n", survey.trouble);
    if (survey.leaks.count > 0) {
        findings_sort(&survey.leaks);
        puts(survey.leaks.list[0]->origin);
        survey_print_leaks(stdout, &survey);
    }
    return 0;
}

const struct command command_explain = {
    .name = "explain",
    .usage = "[OPTIONS] < RECORDS",
    .summary = "Turn a zombie's addresses into files and lines; the runtime runs this itself",
    .options = "  --ignore FILE      as for leaks\n",
    .run = run,
};
