// A step: one reference, as a report spells it, such as Owner._pet.
#pragma once

#include "graph.h"

#include "inspect/records.h"

// What is kept of an edge. Nodes are given by their places in the graph.
struct arc {
    uint32_t to;
    bool strong;
    bool is_association;
    uintptr_t detail; // the word's offset, or the association's key
};

static inline struct arc arc_from_edge(const struct graph *graph, const struct edge *edge) {
    return (struct arc){(uint32_t)(edge->to - graph->nodes), edge->hold == HOLD_STRONG, edge->association,
                        edge->association ? edge->association->key : edge->offset};
}

// The same for two steps that would be spelled the same, and never 0.
uintptr_t step_kind(const struct node *from, const struct arc *arc);

void step_write(struct records *records, const struct node *from, const struct arc *arc);
