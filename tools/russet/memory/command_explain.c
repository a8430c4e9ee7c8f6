// `russet explain`, which the runtime runs when a zombie is used, and XCTest when a test crashes.
#include "common/command.h"
#include "common/support.h"
#include "records.h"

#include <unistd.h>

static int run(struct words arguments) {
    if (arguments.count > 0 || isatty(STDIN_FILENO))
        fail("explain reads a zombie's records on standard input; the runtime runs it under NSZombieEnabled=YES");
    struct records records = records_open(stdin);
    for (struct record record; records_next(&records, &record);) {
        if (text_equals(record.kind, "backtrace"))
            records_print_backtrace(&records, stdout);
        else
            printf("  %5s at %s\n", record.kind, records_describe_stack(&records, "      from "));
    }
    return 0;
}

const struct command command_explain = {
    .name = "explain",
    .usage = "< RECORDS",
    .summary = "Turn a zombie's addresses into files and lines; the runtime runs this itself",
    .options = "  none\n",
    .run = run,
};
