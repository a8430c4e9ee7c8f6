// `russet leaks`. The runtime searches; this folds what it found by class and place, and puts it into words.
#include "build/inspection.h"
#include "common/command.h"
#include "common/support.h"
#include "cycle_text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Objects of one class made in one place, or cycles that are spelled the same.
struct finding {
    const char *text, *place;
    uint64_t count, bytes;
    uint64_t sources; // How many of the objects no other leak holds, but for those in a cycle with them.
};

struct findings {
    void *tree;
    struct finding **list;
    size_t count;
};

struct search {
    struct findings leaks, cycles;
    uint64_t objects, leaked, leaked_bytes;
    bool finished, has_more_cycles;
    const char *trouble;
};

static int compare_words(const void *one, const void *other) {
    const struct finding *a = one, *b = other;
    return text_equals(a->text, b->text) ? strverscmp(a->place, b->place) : strcmp(a->text, b->text);
}

// What causes other leaks comes before what it causes.
static int compare_weights(const void *one, const void *other) {
    const struct finding *a = *(struct finding *const *)one, *b = *(struct finding *const *)other;
    if (!a->sources != !b->sources) return a->sources ? -1 : 1;
    if (a->bytes != b->bytes) return a->bytes > b->bytes ? -1 : 1;
    return a->count != b->count ? (a->count > b->count ? -1 : 1) : compare_words(a, b);
}

static struct finding *finding_for(struct findings *findings, const char *text, const char *place) {
    struct finding **known = tfind(&(struct finding){.text = text, .place = place}, &findings->tree, compare_words);
    if (known) return *known;
    struct finding *finding = allocated(malloc(sizeof *finding));
    *finding = (struct finding){.text = text_format("%s", text), .place = place};
    allocated(tsearch(finding, &findings->tree, compare_words));
    findings->list = allocated(reallocarray(findings->list, findings->count + 1, sizeof(struct finding *)));
    return findings->list[findings->count++] = finding;
}

static void add_leak(struct search *search, const struct record *record, const char *place) {
    struct finding *leak = finding_for(&search->leaks, record->text, place);
    leak->count += record->numbers[0];
    leak->bytes += record->numbers[1];
    leak->sources += record->numbers[2];
    search->leaked += record->numbers[0];
    search->leaked_bytes += record->numbers[1];
}

static struct search read_search(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) fail("cannot read %s: %s", path, strerror(errno));
    struct records records = records_open(file);
    struct search search = {0};
    struct cycle cycle = {0};
    for (struct record record; records_next(&records, &record);) {
        if (cycle_add_step(&cycle, &record, records.symbols)) continue;
        if (text_equals(record.kind, "cycle")) {
            char *text = cycle_finish(&cycle);
            finding_for(&search.cycles, text, "")->count++;
            free(text);
        } else if (text_equals(record.kind, "leak")) {
            add_leak(&search, &record, records_describe_stack(&records, "       from "));
        } else if (text_equals(record.kind, "more-cycles")) {
            search.has_more_cycles = true;
        } else if (text_equals(record.kind, "searched")) {
            search.objects = record.numbers[0];
            search.finished = true;
        } else if (text_equals(record.kind, "gave-up")) {
            search.trouble = text_format("%s", record.text);
        }
    }
    fclose(file);
    return search;
}

static void print_cycles(FILE *report, const struct search *search) {
    if (search->cycles.count == 0) return;
    qsort(search->cycles.list, search->cycles.count, sizeof(struct finding *), compare_weights);
    fputs("\nRetain cycles:\n", report);
    for (size_t i = 0; i < search->cycles.count; i++) {
        const struct finding *cycle = search->cycles.list[i];
        fprintf(report, "  %" PRIu64 " of %s\n", cycle->count, cycle->text);
    }
    if (search->has_more_cycles) fputs("  and more among the same objects\n", report);
}

static void print_search(FILE *report, const struct search *search) {
    const char *objects = text_format("%" PRIu64 " live object%s", search->objects, search->objects == 1 ? "" : "s");
    if (search->leaks.count == 0) {
        fprintf(report, "No leaks among %s.\n", objects);
        return;
    }
    fprintf(report, "Leaked: %" PRIu64 " of %s, %" PRIu64 " bytes.\n", search->leaked, objects, search->leaked_bytes);
    print_cycles(report, search);
    qsort(search->leaks.list, search->leaks.count, sizeof(struct finding *), compare_weights);
    fputs("\nLeaked objects:\n", report);
    for (size_t i = 0; i < search->leaks.count; i++) {
        const struct finding *leak = search->leaks.list[i];
        fprintf(report, "  %" PRIu64 " %s, %" PRIu64 " bytes%s\n    made at %s\n", leak->count, leak->text, leak->bytes,
                leak->sources ? "" : ", held by other leaks", leak->place);
    }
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

static int run(struct words arguments) {
    struct inspection inspection = inspection_begin(arguments, "RUSSET_LEAK_RECORDS");
    WORDS_ADD(&inspection.program.environment, preload_setting());
    int status = process_run(&inspection.program);

    struct search search = read_search(inspection.records_path);
    if (search.finished)
        print_search(inspection.report, &search);
    else if (search.trouble)
        note("the program cannot be searched for leaks: %s", search.trouble);
    else
        note("the program %s before it could be searched for leaks; it must call exit or return from main",
             inspection_describe_end(status));
    inspection_end(&inspection);
    return status || (search.finished && search.leaked == 0) ? status : W_EXITCODE(EXIT_FAILURE, 0);
}

const struct command command_leaks = {
    .name = "leaks",
    .usage = "[OPTIONS] PROGRAM [-- ARGS]",
    .summary = "Report the objects that nothing reaches at exit, and their retain cycles",
    .options = INSPECTION_OPTIONS PROGRAM_OPTIONS,
    .run = run,
};
