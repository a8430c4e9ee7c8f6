// A tangle may have exponentially many cycles, but they are made of few kinds of step, such as Owner._pet. So for each
// kind that no cycle of the tangle has shown yet, this writes the shortest cycle that starts with one such step.
// A search is linear in the tangle, and their number is capped.
#include "cycles.h"

#include "foundation.h"

#include "base/memory.h"

#include <stdlib.h>

enum { CYCLES_IN_A_TANGLE = 64 };

// How a search came to a node.
struct trail {
    size_t search; // the number of the last one that did
    uint32_t from;
    const struct arc *arc;
};

struct speller {
    const struct tangles *tangles;
    const uint32_t *group_of;
    struct records *records;
    struct trail *trails;
    uint32_t *queue;
    size_t searches;
    struct table shown_in; // from a kind of step to the last tangle that showed it
};

// Breadth first from the end of an arc back to its start, which the tangle guarantees. It leaves trails.
static void search_back(struct speller *speller, uint32_t start, const struct arc *first) {
    const struct vertex *vertices = speller->tangles->vertices;
    size_t search = ++speller->searches, queued = 0;
    speller->trails[first->to] = (struct trail){search, start, first};
    speller->queue[queued++] = first->to;
    for (size_t next = 0; speller->trails[start].search != search; next++) {
        uint32_t node = speller->queue[next];
        const struct arc *arcs = &speller->tangles->arcs[vertices[node].first_arc];
        for (const struct arc *arc = arcs; arc < arcs + vertices[node].arc_count; arc++) {
            if (vertices[arc->to].tangle != vertices[start].tangle || speller->trails[arc->to].search == search)
                continue;
            speller->trails[arc->to] = (struct trail){search, node, arc};
            speller->queue[queued++] = arc->to;
        }
    }
}

static void write_cycle(struct speller *speller, uint32_t start, const struct arc *first) {
    search_back(speller, start, first);
    size_t length = 0;
    uint32_t node = start;
    do speller->queue[length++] = node;
    while ((node = speller->trails[node].from) != start);

    while (length > 0) {
        const struct trail *trail = &speller->trails[speller->queue[--length]];
        const struct node *from = &speller->tangles->graph->nodes[trail->from];
        step_write(speller->records, from, trail->arc);
        if (from->cls)
            table_insert(&speller->shown_in, step_kind(from, trail->arc))->number =
                speller->tangles->vertices[start].tangle;
    }
    records_add(speller->records, "cycle", &(size_t){speller->group_of[start]}, 1, NULL);
}

// Only an object's arcs start a cycle: one among malloc blocks alone is just a linked structure.
static void write_cycles_from(struct speller *speller, uint32_t node, size_t *written) {
    const struct tangles *tangles = speller->tangles;
    const struct vertex *vertex = &tangles->vertices[node];
    const struct node *from = &tangles->graph->nodes[node];
    if (!from->cls || foundation_is_linked_both_ways(from->cls)) return;
    for (size_t i = 0; i < vertex->arc_count && *written <= CYCLES_IN_A_TANGLE; i++) {
        const struct arc *arc = &tangles->arcs[vertex->first_arc + i];
        if (tangles->vertices[arc->to].tangle != vertex->tangle) continue;
        if ((uintptr_t)table_get(&speller->shown_in, step_kind(from, arc)) == vertex->tangle) continue;
        if (++*written <= CYCLES_IN_A_TANGLE)
            write_cycle(speller, node, arc);
        else
            records_add(speller->records, "more-cycles", &(size_t){speller->group_of[node]}, 1, NULL);
    }
}

void cycles_write(const struct tangles *tangles, const uint32_t *group_of, struct records *records) {
    size_t room = tangles->graph->count + 1, written = 0;
    struct speller speller = {.tangles = tangles,
                              .group_of = group_of,
                              .records = records,
                              .trails = memory_alloc(room, sizeof *speller.trails),
                              .queue = memory_alloc(room, sizeof *speller.queue)};
    for (size_t i = 0; i < tangles->member_count; i++) {
        uint32_t node = tangles->members[i];
        if (i > 0 && tangles->vertices[node].tangle != tangles->vertices[tangles->members[i - 1]].tangle) written = 0;
        write_cycles_from(&speller, node, &written);
    }
    free(speller.trails);
    free(speller.queue);
    table_destroy(&speller.shown_in);
}
