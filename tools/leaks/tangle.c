// Tarjan's search for strongly connected components, with a stack of its own: a chain may be millions long.
#include "tangle.h"

#include "base/memory.h"

#include <stdlib.h>

struct visit {
    uint32_t order, lowest; // 0 until it is visited
    uint32_t next_arc;
};

struct search {
    struct tangles *tangles;
    struct graph *graph;
    struct visit *visits;
    uint32_t *path, *open; // the nodes being explored, and those that are in no tangle yet
    size_t path_length, open_count, arc_capacity;
    uint32_t visited, tangle_count;
};

// A pointer into the middle of an object owns nothing: it is how a member such as a std::list links back to itself.
static void add_arc(const struct edge *edge, void *context) {
    struct search *search = context;
    struct tangles *tangles = search->tangles;
    if (edge->to->reached || edge->hold == HOLD_BORROWED || (edge->to->cls && !edge->to_start)) return;
    if (tangles->arc_count == search->arc_capacity)
        tangles->arcs = memory_resize(tangles->arcs, search->arc_capacity *= 2, sizeof *tangles->arcs);
    tangles->arcs[tangles->arc_count++] = arc_from_edge(search->graph, edge);
}

static void enter(struct search *search, uint32_t node) {
    struct vertex *vertex = &search->tangles->vertices[node];
    vertex->first_arc = search->tangles->arc_count;
    edges_visit(search->graph, &search->graph->nodes[node], add_arc, search);
    vertex->arc_count = (uint32_t)(search->tangles->arc_count - vertex->first_arc);
    search->visited++;
    search->visits[node] = (struct visit){search->visited, search->visited, 0};
    search->path[search->path_length++] = search->open[search->open_count++] = node;
}

static void close_tangle(struct search *search, uint32_t first) {
    struct tangles *tangles = search->tangles;
    search->tangle_count++;
    uint32_t node;
    do {
        node = tangles->members[tangles->member_count++] = search->open[--search->open_count];
        tangles->vertices[node].tangle = search->tangle_count;
    } while (node != first);
}

static void explore(struct search *search, uint32_t start) {
    struct tangles *tangles = search->tangles;
    for (enter(search, start); search->path_length;) {
        uint32_t node = search->path[search->path_length - 1];
        struct visit *visit = &search->visits[node];
        if (visit->next_arc == tangles->vertices[node].arc_count) {
            search->path_length--;
            if (visit->lowest == visit->order) close_tangle(search, node);
            continue;
        }
        uint32_t to = tangles->arcs[tangles->vertices[node].first_arc + visit->next_arc].to;
        if (!search->visits[to].order) {
            enter(search, to); // and come back to this arc
            continue;
        }
        visit->next_arc++;
        if (tangles->vertices[to].tangle)
            tangles->is_held[tangles->vertices[to].tangle] = true;
        else if (search->visits[to].lowest < visit->lowest)
            visit->lowest = search->visits[to].lowest;
    }
}

void tangles_find(struct tangles *tangles, struct graph *graph) {
    size_t room = graph->count + 1;
    *tangles = (struct tangles){.graph = graph,
                                .vertices = memory_alloc(room, sizeof *tangles->vertices),
                                .arcs = memory_alloc(1, sizeof *tangles->arcs),
                                .members = memory_alloc(room, sizeof *tangles->members),
                                .is_held = memory_alloc(room, sizeof *tangles->is_held)};
    struct search search = {.tangles = tangles,
                            .graph = graph,
                            .visits = memory_alloc(room, sizeof *search.visits),
                            .path = memory_alloc(room, sizeof *search.path),
                            .open = memory_alloc(room, sizeof *search.open),
                            .arc_capacity = 1};
    for (uint32_t node = 0; node < graph->count; node++)
        if (graph->nodes[node].cls && !graph->nodes[node].reached && !search.visits[node].order) explore(&search, node);
    free(search.visits);
    free(search.path);
    free(search.open);
}
