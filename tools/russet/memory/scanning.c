#include "scanning.h"

#include "common/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool scanning_take_format(struct words *arguments) {
    const char *format = words_take_value(arguments, "--format") ?: "text";
    if (!text_is_among(format, (const char *[]){"text", "svg", NULL}))
        fail("--format takes text or svg, not '%s'", format);
    return text_equals(format, "svg");
}

// The dynamic linker splits its list at spaces and colons, so a path with either is replaced by that of a descriptor of
// ours.
static const char *preload_setting(void) {
    const char *library = installed_path("lib/russet/librusset-leaks.so"), *others = getenv("LD_PRELOAD");
    int file = open(library, O_RDONLY | O_CLOEXEC);
    if (file < 0) fail("cannot read %s: %s", library, strerror(errno));
    if (strpbrk(library, " :")) library = text_format("/proc/%d/fd/%d", getpid(), file);
    return text_format("LD_PRELOAD=%s%s%s", library, others ? ":" : "", others ? others : "");
}

// The scanner has nowhere to say that it could not write, so this tries for itself. Gives the error, or 0.
static int error_in_writing(const char *path) {
    static const char block[1 << 16];
    signal(SIGXFSZ, SIG_IGN);
    FILE *file = fopen(path, "ae");
    bool written = file && fwrite(block, sizeof block, 1, file) == 1;
    return file && fclose(file) == 0 && written ? 0 : errno;
}

int scanning_run(struct inspection *inspection, struct survey *survey) {
    const char *path = inspection->records_path;
    WORDS_ADD(&inspection->program.environment, preload_setting());
    int status = process_run(&inspection->program);

    FILE *file = fopen(path, "re");
    if (!file) fail("cannot read %s: %s", path, strerror(errno));
    struct records records = records_open(file);
    for (struct record record; records_next(&records, &record);) survey_add(survey, &record, &records);
    fclose(file);

    if (survey->finished) return status;
    int error = error_in_writing(path);
    if (survey->trouble)
        note("the program cannot be searched for leaks: %s", survey->trouble);
    else if (error)
        note("cannot write the search's records in %s: %s; set TMPDIR to a folder with room", path, strerror(error));
    else
        note("the program %s before it could be searched for leaks; it must call exit or return from main",
             inspection_describe_end(status));
    return status;
}
