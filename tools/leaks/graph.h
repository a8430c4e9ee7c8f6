// A stopped process as a graph: its objects and live malloc blocks, and the references among them.
//
// Building it and finding the node at an address take time in proportion to the memory in use.
#pragma once

#include "mappings.h"
#include "services.h"

#include "base/memory.h"
#include "base/table.h"

#include <objc/objc.h>

struct node {
    uintptr_t start;
    size_t size;
    Class cls;                  // Nil for a malloc block
    uint32_t first_association; // its place in the graph's list plus one, or 0
    uint32_t strong_references; // how many of its references are known to come from other nodes
    bool reached;
    bool is_private; // only a dispatch source keeps it alive; see foundation.h
};

struct attached_value {
    uintptr_t owner, key, value;
    uint32_t next; // of the same owner, like first_association
};

struct graph {
    struct node *nodes; // by address
    size_t count, object_count;
    struct table first_in_chunk; // narrows an address down to a few nodes
    struct mappings mappings;

    struct attached_value *associations;
    uint32_t association_count;
    uint32_t lasting_associations; // the first of those whose owners are no nodes, such as classes

    struct table holds_by_class; // edges.c
};

// How a word holds on to what it points to.
enum hold {
    HOLD_UNKNOWN,  // it may own it
    HOLD_STRONG,   // it is one of the references that the target counts
    HOLD_BORROWED, // it owns nothing, but the program may keep an object that it retained by hand there
    HOLD_NONE,     // it makes no edge
};

struct edge {
    struct node *to;
    enum hold hold;
    bool to_start;                            // it points at the node, not into it
    size_t offset;                            // of the word, within the node that has it
    const struct attached_value *association; // or else this
};

typedef void edge_visitor(const struct edge *edge, void *context);

// An array that is full whenever its length is a power of two.
static inline void *with_room_for_one_more(void *items, size_t count, size_t size) {
    return count & (count - 1) ? items : memory_resize(items, count ? 2 * count : 1, size);
}

// graph.c. The world is stopped and malloc is frozen. False if the process's mappings cannot be read.
bool graph_build(struct graph *graph);
struct node *graph_find(const struct graph *graph, uintptr_t address); // NULL if it lies in none

// edges.c. Weak variables and assign associations make no edges.
void edges_visit(struct graph *graph, const struct node *from, edge_visitor *visit, void *context);
void edges_visit_range(struct graph *graph, struct range range, enum hold hold, edge_visitor *visit, void *context);
void edges_visit_associations(struct graph *graph, uint32_t first, edge_visitor *visit, void *context);

static inline bool node_may_begin_with_guard(const struct node *node) {
    return node->start % SMALLEST_PAGE == 0 && node->size >= SMALLEST_PAGE;
}

// Whether a malloc block is the box of a __block variable.
bool node_is_variable(const struct node *node);

// The node's retain count, or 0 if it has none that the runtime can read.
size_t node_retain_count(const struct node *node);
