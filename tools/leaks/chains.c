// A chain is its last step and the chain before that. Equal ones are kept once, so a million objects in one array share
// a record. A step that the chain has lately taken folds it back to that step, so a linked list makes few chains too.
#include "chains.h"

#include "step.h"

#include "base/memory.h"
#include "class/class.h"

#include <string.h>

enum { LONGEST_FOLD = 8, STEPS_WRITTEN = 32 };

// What makes two chains equal.
struct identity {
    const struct chain *before; // NULL for a root
    uintptr_t kind;
    uintptr_t repeats; // whether the steps from this one on may come round several times
};

struct chain {
    struct identity identity; // first, for entry_for
    const struct chain *root;
    struct arrival example;
    size_t objects; // of the class in question
    struct chain *next_with_objects;
};

struct chains {
    const struct graph *graph;
    struct chain **of_node;
    struct table by_identity;
    struct chain *spare; // there is room for one for each node
};

static uintptr_t kind_of(const struct graph *graph, const struct arrival *arrival) {
    struct arc arc = arc_from_edge(graph, &arrival->edge);
    if (arrival->from) return step_kind(arrival->from, &arc);
    if (arrival->root == ROOT_ASSOCIATION) return arrival->edge.association->owner * 31 + arc.detail;
    return arrival->root == ROOT_GLOBAL ? arrival->global : arrival->root;
}

static struct table_entry *entry_for(struct table *chains, const struct identity *identity) {
    for (uintptr_t key = (uintptr_t)identity->before * 0xff51afd7ed558ccdU + identity->kind * 4 + identity->repeats * 2;
         ; key += 2) {
        struct table_entry *entry = table_insert(chains, key | 1);
        if (!entry->pointer || memcmp(entry->pointer, identity, sizeof *identity) == 0) return entry;
    }
}

static void note_arrival(const struct arrival *arrival, void *context) {
    struct chains *chains = context;
    const struct node *nodes = chains->graph->nodes;
    struct identity identity = {arrival->from ? chains->of_node[arrival->from - nodes] : NULL,
                                kind_of(chains->graph, arrival), false};
    // Every malloc block is the same kind of step, so those fold only when they are in a row.
    size_t reach_back = arrival->from && arrival->from->cls ? LONGEST_FOLD : 1;
    const struct chain *earlier = identity.before;
    for (size_t i = 0; earlier && earlier->identity.before && i < reach_back; i++, earlier = earlier->identity.before) {
        if (earlier->identity.kind != identity.kind) continue;
        identity = (struct identity){earlier->identity.before, identity.kind, reach_back > 1};
        break;
    }

    struct table_entry *entry = entry_for(&chains->by_identity, &identity);
    if (!entry->pointer) {
        struct chain *chain = entry->pointer = chains->spare++;
        *chain = (struct chain){identity, identity.before ? identity.before->root : chain, .example = *arrival};
    }
    chains->of_node[arrival->edge.to - nodes] = entry->pointer;
}

static void write_root(struct records *records, const struct arrival *arrival) {
    static const char *const names[] = {[ROOT_THREAD_LOCAL] = "thread-local variable",
                                        [ROOT_POOL] = "autorelease pool",
                                        [ROOT_STACK] = "thread's stack"};
    const struct attached_value *association = arrival->edge.association;
    if (arrival->root == ROOT_GLOBAL) {
        records_add(records, "global", &arrival->global, 1, NULL);
    } else if (arrival->root == ROOT_ASSOCIATION) {
        Class owner = (Class)association->owner;
        records_add(records, "association", &association->key, 1,
                    runtime->is_class(owner) ? class_name(owner) : "constant");
    } else {
        records_add(records, "root", NULL, 0, names[arrival->root]);
    }
}

// `room` is how many more steps may be written before this one.
static void write_steps(struct records *records, const struct graph *graph, const struct chain *chain, size_t room) {
    if (chain == chain->root) return write_root(records, &chain->example);
    write_steps(records, graph, room ? chain->identity.before : chain->root, room - 1);
    if (!room && chain->identity.before != chain->root) records_add(records, "root", NULL, 0, "...");
    struct arc arc = arc_from_edge(graph, &chain->example.edge);
    step_write(records, chain->example.from, &arc);
    if (chain->identity.repeats) records_add(records, "repeated", NULL, 0, NULL);
}

static bool is_kind_of(Class cls, const char *name) {
    while (cls && strcmp(class_name(cls), name) != 0) cls = class_super(cls);
    return cls;
}

void chains_write(struct graph *graph, const struct roots *roots, const char *name, struct records *records) {
    struct chains chains = {.graph = graph,
                            .of_node = memory_alloc(graph->count + 1, sizeof(struct chain *)),
                            .spare = memory_alloc(graph->count + 1, sizeof(struct chain))};
    reach_mark(graph, roots, note_arrival, &chains);

    struct chain *with_objects = NULL;
    size_t leaked = 0;
    for (size_t i = 0; i < graph->count; i++) {
        if (!is_kind_of(graph->nodes[i].cls, name)) continue;
        struct chain *chain = chains.of_node[i];
        leaked += !chain;
        if (!chain || chain->objects++) continue;
        chain->next_with_objects = with_objects;
        with_objects = chain;
    }
    for (const struct chain *chain = with_objects; chain; chain = chain->next_with_objects) {
        write_steps(records, graph, chain, STEPS_WRITTEN);
        records_add(records, "chain", &chain->objects, 1, NULL);
    }
    records_add(records, "chain", &leaked, 1, NULL);
}
