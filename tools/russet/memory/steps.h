// A retain cycle or a chain of owners in words, such as "Owner._pet -> Pet._owner".
#pragma once

#include "common/records.h"

// The steps so far. `{0}` has none.
struct steps {
    struct step *list;
    size_t count, capacity;
};

// Adds the record's step, if it is one, and says whether it was.
bool steps_add(struct steps *steps, const struct record *record, struct symbols *symbols);

// These spell the steps, one a line, and empty them. The caller frees the text. A cycle is spelled the same wherever
// its steps began.
char *steps_finish_cycle(struct steps *steps);
char *steps_finish_chain(struct steps *steps);

// Prints such a text on one line, with arrows.
void steps_print(FILE *file, const char *text);
