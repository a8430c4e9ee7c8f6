#include "misspelling.h"

#include "support.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static size_t smaller(size_t one, size_t other) { return one < other ? one : other; }

// The fewest letters to add, drop or change, with case ignored.
static size_t edit_distance(const char *from, const char *to) {
    size_t length = strlen(to);
    size_t *row = allocated(calloc(length + 1, sizeof *row));
    for (size_t j = 0; j <= length; j++) row[j] = j;
    for (; *from; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (tolower((unsigned char)*from) != tolower((unsigned char)to[j - 1]));
            diagonal = row[j];
            row[j] = smaller(changed, smaller(row[j], row[j - 1]) + 1);
        }
    }
    size_t distance = row[length];
    free(row);
    return distance;
}

struct candidate {
    const char *name;
    size_t distance;
};

static int compare_candidates(const void *one, const void *other) {
    const struct candidate *a = one, *b = other;
    return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1) : strcmp(a->name, b->name);
}

void misspelling_fail_for_class(const char *name, const struct words *known) {
    enum { SUGGESTED_AT_MOST = 3, CONTAINING = 2, SLACK = 1 };
    if (known->count == 0) fail("there is no class named '%s'", name);
    struct candidate *candidates = allocated(calloc(known->count, sizeof *candidates));
    for (size_t i = 0; i < known->count; i++) {
        size_t distance = edit_distance(name, known->items[i]);
        if (strcasestr(known->items[i], name)) distance = smaller(distance, CONTAINING);
        candidates[i] = (struct candidate){known->items[i], distance};
    }
    qsort(candidates, known->count, sizeof *candidates, compare_candidates);

    const char *list = candidates[0].name;
    for (size_t i = 1, listed = 1; i < known->count && listed < SUGGESTED_AT_MOST; i++) {
        if (candidates[i].distance > candidates[0].distance + SLACK) break;
        if (text_equals(candidates[i].name, candidates[i - 1].name)) continue;
        list = text_format("%s, %s", list, candidates[i].name);
        listed++;
    }
    fail("there is no class named '%s'; nearest: %s", name, list);
}
