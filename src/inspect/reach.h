// Marking what the program can still reach.
#pragma once

#include "inspect/graph.h"
#include "inspect/world.h"

// The writable segments of every image.
struct globals {
    struct range *ranges;
    size_t count;
};

// Before the world stops, since a stopped thread may hold the dynamic linker's lock.
struct globals reach_find_globals(void);

// Sets `reached` in each node that is no leak.
void reach_mark(struct graph *graph, const struct globals *globals, const struct stopped_thread *threads);
