// Marking what the program can still reach.
#pragma once

#include "graph.h"
#include "world.h"

// The writable segments of every image.
struct globals {
    struct range *ranges;
    size_t count;
};

// Before the world stops, since a stopped thread may hold the dynamic linker's lock.
struct globals reach_find_globals(void);

struct roots {
    const struct globals *globals;
    const struct stopped_thread *threads;
    size_t first_era; // objects of an earlier one are roots too
};

enum root { ROOT_GLOBAL, ROOT_ASSOCIATION, ROOT_THREAD_LOCAL, ROOT_POOL, ROOT_STACK, ROOT_OLD_OBJECT };

// How a node was first reached.
struct arrival {
    const struct node *from; // or NULL, from a root
    enum root root;
    uintptr_t global; // the variable's address, for ROOT_GLOBAL
    struct edge edge;
};

typedef void arrival_visitor(const struct arrival *arrival, void *context);

// Sets `reached` in each node that is no leak, and tells `visit`, unless that is NULL. It goes breadth first, and takes
// borrowed words only when there are no others left, so each node is reached by a shortest chain of owners.
void reach_mark(struct graph *graph, const struct roots *roots, arrival_visitor *visit, void *context);
