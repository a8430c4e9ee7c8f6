// Things of one description, counted together. `{0}` has none.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Objects of one class made in one place, or cycles or chains that are spelled the same.
struct finding {
    const char *text, *place;
    uint64_t count, bytes;
    uint64_t sources;   // How many of the objects no other leak holds, but for those in a cycle with them.
    const char *origin; // What records_own_line gave for the place.
};

struct findings {
    void *tree;
    struct finding **list;
    size_t count;
};

// Finds or adds one. It copies `text`.
struct finding *findings_get(struct findings *findings, const char *text, const char *place);

// Puts the weightiest first, and what causes other leaks before what it causes.
void findings_sort(struct findings *findings);
