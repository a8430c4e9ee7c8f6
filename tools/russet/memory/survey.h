// What the scanner found: leaks and their cycles, or chains of owners.
#pragma once

#include "common/words.h"
#include "findings.h"
#include "steps.h"

struct survey {
    struct findings leaks, cycles, chains;
    uint64_t objects, leaked, leaked_bytes, ignored;
    bool finished, has_more_cycles, has_chains;
    const char *trouble;

    // While it is being read.
    struct words ignored_names;
    struct steps steps;
    struct group *groups;
    size_t group_count;
    bool is_settled;
};

// Takes the record in, if it is the scanner's, and says whether it was.
bool survey_add(struct survey *survey, const struct record *record, const struct records *records);

void survey_print_leaks(FILE *file, struct survey *survey);
