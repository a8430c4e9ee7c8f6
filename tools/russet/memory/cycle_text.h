// A retain cycle in words, such as "Owner._pet -> Pet._owner".
#pragma once

#include "records.h"

// The steps so far. `{0}` has none.
struct cycle {
    struct step *steps;
    size_t count, capacity;
};

// Adds the record's step, if it is one, and says whether it was.
bool cycle_add_step(struct cycle *cycle, const struct record *record, struct symbols *symbols);

// Spells the cycle, the same wherever its steps began, and empties it. The caller frees the text.
char *cycle_finish(struct cycle *cycle);
