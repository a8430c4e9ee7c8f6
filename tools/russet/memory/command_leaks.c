// `russet leaks`. The scanner searches; this folds what it found by class and place, and puts it into words.
#include "common/command.h"
#include "common/support.h"
#include "diagram.h"
#include "ignore.h"
#include "scanning.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/wait.h>

static void draw(FILE *report, struct survey *survey) {
    const char *title = text_format("Leaked: %" PRIu64 " of %" PRIu64 " live objects. %s", survey->leaked,
                                    survey->objects, survey->cycles.count ? "Retain cycles:" : "No retain cycle.");
    diagram_write_cycles(report, title, &survey->cycles);
}

static int run(struct words arguments) {
    struct survey survey = {.ignored_names = ignore_take_option(&arguments)};
    bool svg = scanning_take_format(&arguments);
    struct inspection inspection = inspection_begin(arguments, SCANNING_VARIABLE);
    int status = scanning_run(&inspection, &survey);
    if (survey.finished) (svg ? draw : survey_print_leaks)(inspection.report, &survey);
    inspection_end(&inspection);
    return status || (survey.finished && survey.leaked == 0) ? status : W_EXITCODE(EXIT_FAILURE, 0);
}

const struct command command_leaks = {
    .name = "leaks",
    .usage = "[OPTIONS] PROGRAM [-- ARGS]",
    .summary = "Report the objects that nothing reaches at exit, and their retain cycles",
    .options =
        "  --ignore FILE      pass over the classes and functions that it lists\n"
        "  --format FORMAT    text (the default), or svg to draw the cycles\n" INSPECTION_OPTIONS PROGRAM_OPTIONS,
    .run = run,
};
