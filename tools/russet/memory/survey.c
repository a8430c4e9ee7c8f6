#include "survey.h"

#include "common/support.h"
#include "ignore.h"

#include <inttypes.h>
#include <stdlib.h>

// One "leak" record.
struct group {
    struct finding finding;
    bool is_ignored;
    struct holding *holdings;
};

struct holding {
    struct holding *next;
    size_t group;
    bool is_tangled;
};

static void add_group(struct survey *survey, const struct record *record, const struct records *records) {
    size_t count = survey->group_count++;
    if ((count & (count - 1)) == 0)
        survey->groups = allocated(reallocarray(survey->groups, 2 * count + 1, sizeof(struct group)));
    survey->groups[count] = (struct group){
        .finding = {text_format("%s", record->text), records_describe_stack(records, "       from "),
                    record->numbers[0], record->numbers[1], record->numbers[2], records_own_line(records)},
        .is_ignored = ignore_matches(&survey->ignored_names, record->text, records)};
}

static struct group *group_numbered(const struct survey *survey, uint64_t number) {
    return number - 1 < survey->group_count ? &survey->groups[number - 1] : NULL;
}

static void add_holding(struct survey *survey, const struct record *record) {
    struct group *holder = group_numbered(survey, record->numbers[0]);
    if (!holder || !group_numbered(survey, record->numbers[1])) return;
    struct holding *holding = allocated(malloc(sizeof *holding));
    *holding = (struct holding){holder->holdings, record->numbers[1] - 1, record->numbers[2]};
    holder->holdings = holding;
}

// What leaks only because an ignored object holds it is ignored too.
static void spread_ignoring(struct survey *survey) {
    size_t *pending = allocated(calloc(survey->group_count + 1, sizeof *pending)), count = 0;
    for (size_t i = 0; i < survey->group_count; i++)
        if (survey->groups[i].is_ignored) pending[count++] = i;
    while (count > 0) {
        for (const struct holding *holding = survey->groups[pending[--count]].holdings; holding;
             holding = holding->next) {
            struct group *held = &survey->groups[holding->group];
            if (held->is_ignored || (held->finding.sources && !holding->is_tangled)) continue;
            held->is_ignored = true;
            pending[count++] = holding->group;
        }
    }
    free(pending);
}

// Once all groups and holdings have come.
static void settle(struct survey *survey) {
    if (survey->is_settled) return;
    survey->is_settled = true;
    spread_ignoring(survey);
    for (const struct group *group = survey->groups; group < survey->groups + survey->group_count; group++) {
        *(group->is_ignored ? &survey->ignored : &survey->leaked) += group->finding.count;
        if (group->is_ignored) continue;
        struct finding *leak = findings_get(&survey->leaks, group->finding.text, group->finding.place);
        leak->count += group->finding.count;
        leak->bytes += group->finding.bytes;
        leak->sources += group->finding.sources;
        leak->origin = group->finding.origin;
        survey->leaked_bytes += group->finding.bytes;
    }
}

// For the record of a cycle.
static bool is_wanted(struct survey *survey, const struct record *record) {
    settle(survey);
    const struct group *group = group_numbered(survey, record->numbers[0]);
    return !group || !group->is_ignored;
}

bool survey_add(struct survey *survey, const struct record *record, const struct records *records) {
    char *text = NULL;
    if (text_equals(record->kind, "leak")) {
        add_group(survey, record, records);
    } else if (text_equals(record->kind, "holds")) {
        add_holding(survey, record);
    } else if (text_equals(record->kind, "cycle")) {
        text = steps_finish_cycle(&survey->steps);
        if (is_wanted(survey, record)) findings_get(&survey->cycles, text, "")->count++;
    } else if (text_equals(record->kind, "more-cycles")) {
        survey->has_more_cycles |= is_wanted(survey, record);
    } else if (text_equals(record->kind, "chain")) {
        text = steps_finish_chain(&survey->steps);
        survey->has_chains = true;
        if (record->numbers[0])
            findings_get(&survey->chains, *text ? text : "nothing (leaked)", "")->count += record->numbers[0];
    } else if (text_equals(record->kind, "searched")) {
        settle(survey);
        survey->objects = record->numbers[0];
        survey->finished = true;
    } else if (text_equals(record->kind, "gave-up")) {
        survey->trouble = text_format("%s", record->text);
    } else {
        return steps_add(&survey->steps, record, records->symbols);
    }
    free(text);
    return true;
}

static void print_cycles(FILE *file, struct survey *survey) {
    if (survey->cycles.count == 0) return;
    findings_sort(&survey->cycles);
    fputs("\nRetain cycles:\n", file);
    for (size_t i = 0; i < survey->cycles.count; i++) {
        fprintf(file, "  %" PRIu64 " of ", survey->cycles.list[i]->count);
        steps_print(file, survey->cycles.list[i]->text);
    }
    if (survey->has_more_cycles) fputs("  and more among the same objects\n", file);
}

void survey_print_leaks(FILE *file, struct survey *survey) {
    const char *objects = text_format("%" PRIu64 " live object%s", survey->objects, survey->objects == 1 ? "" : "s");
    const char *ignored = survey->ignored ? text_format(" Ignored: %" PRIu64 ".", survey->ignored) : "";
    if (survey->leaks.count == 0) {
        fprintf(file, "No leaks among %s.%s\n", objects, ignored);
        return;
    }
    fprintf(file, "Leaked: %" PRIu64 " of %s, %" PRIu64 " bytes.%s\n", survey->leaked, objects, survey->leaked_bytes,
            ignored);
    print_cycles(file, survey);
    findings_sort(&survey->leaks);
    fputs("\nLeaked objects:\n", file);
    for (size_t i = 0; i < survey->leaks.count; i++) {
        const struct finding *leak = survey->leaks.list[i];
        fprintf(file, "  %" PRIu64 " %s, %" PRIu64 " bytes%s\n    made at %s\n", leak->count, leak->text, leak->bytes,
                leak->sources ? "" : ", held by other leaks", leak->place);
    }
}
