// The ledger hears of each object as it is made and freed. It keeps totals by class and, if asked, where each was made.
// Nothing opens it but a tool, zombies or russet_census_start.
#pragma once

#include "inspect/stack.h"

#include <objc/objc.h>
#include <stdatomic.h>
#include <stdbool.h>

// An object counts under the class that it was made with. The numbers are written under ledger_lock, and tallies are
// never freed, so a signal handler may read them.
struct tally {
    Class cls;        // may since have been disposed of
    const char *name; // so this is a copy
    atomic_size_t made, live, bytes, peak, peak_bytes;
    struct tally *next;
};

// What is known of one object. Objects with the same history share it.
struct history {
    struct tally *tally;
    size_t size;
    const struct stack *made, *freed; // NULL if unknown; only a zombie has been freed
    size_t era;                       // in which it was made
};

// Starts listening, for good, and says whether this call was the first.
bool ledger_open(bool with_stacks);

// Enters an object that was made before the ledger was opened.
void ledger_adopt(id object, Class cls, size_t size);

// Objects that are made from now on belong to a new era, whose number this returns. The first is 0.
size_t ledger_begin_era(void);

// NULL for any address that is not a known object's or a zombie's.
const struct history *ledger_find(const void *object);

const struct tally *ledger_tallies(void); // the first of a list
const struct tally *ledger_total(void);
