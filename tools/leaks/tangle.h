// The leaked part of the graph, cut into tangles: the largest sets of nodes in which each owns every other, directly or
// not. Every cycle lies within one tangle, and a node that is in no cycle is a tangle by itself.
#pragma once

#include "step.h"

struct vertex {
    size_t first_arc;
    uint32_t arc_count;
    uint32_t tangle; // from 1; 0 for a node that is neither a leaked object nor held by one
};

struct tangles {
    const struct graph *graph;
    struct vertex *vertices; // one for each node
    struct arc *arcs;        // the references that may own
    size_t arc_count;

    uint32_t *members; // the nodes, each tangle's together
    size_t member_count;
    bool *is_held; // by tangle: whether another leads to it
};

void tangles_find(struct tangles *tangles, struct graph *graph);
