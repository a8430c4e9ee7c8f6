// A tangle may have exponentially many cycles, but they are made of few kinds of step, such as Owner._pet. So for each
// kind that no cycle of the tangle has shown yet, this writes the shortest cycle that starts with one such step.
// A search is linear in the tangle, and their number is capped.
#include "inspect/cycles.h"

#include "base/memory.h"
#include "class/class.h"
#include "language/block.h"

#include <stdio.h>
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
    struct records *records;
    struct trail *trails;
    uint32_t *queue;
    size_t searches;
    struct table shown_in; // from a kind of step to the last tangle that showed it
};

// The ivar in which an offset lies, and the class that declares it. The last ivar may be an array of no fixed length.
static Ivar ivar_at(Class *cls, size_t offset) {
    for (Class each = *cls; each; each = class_super(each)) {
        const struct entry_list *ivars = class_ro(each)->ivars;
        for (size_t i = entry_count(ivars); i-- > 0;) {
            Ivar ivar = entry_at(ivars, i);
            if (!ivar->offset || !ivar->name || (size_t)*ivar->offset > offset) continue;
            if (ivar->size && offset >= (size_t)*ivar->offset + ivar->size) return NULL;
            *cls = each;
            return ivar;
        }
    }
    return NULL;
}

// The same for two steps that would be spelled the same, and never 0.
static uintptr_t kind_of_step(const struct node *from, const struct arc *arc) {
    Class cls = from->cls;
    if (arc->is_association) return ((uintptr_t)cls * 0x9e3779b97f4a7c15U + arc->detail * 2) | 1;
    if (block_is_heap_class(cls))
        return (uintptr_t)((const struct block *)from->start)->invoke * 2 + (arc->detail << 49);
    Ivar ivar = ivar_at(&cls, arc->detail);
    return (ivar ? (uintptr_t)ivar : (uintptr_t)cls) * 2;
}

static void write_step(struct records *records, const struct node *from, const struct arc *arc) {
    Class cls = from->cls;
    if (arc->is_association) {
        records_add(records, "association", &arc->detail, 1, cls ? class_name(cls) : "object");
    } else if (!cls) {
        records_add(records, node_is_variable(from) ? "variable" : "malloc", NULL, 0, NULL);
    } else if (block_is_heap_class(cls)) {
        records_add(records, "block", &(size_t){(size_t)((const struct block *)from->start)->invoke}, 1, NULL);
    } else {
        Ivar ivar = ivar_at(&cls, arc->detail);
        char name[1024];
        snprintf(name, sizeof name, "%s.%s%s", class_name(cls), ivar ? ivar->name : "(extra bytes)",
                 ivar && (!ivar->size || (ivar->type && ivar->type[0] == '[')) ? "[]" : "");
        records_add(records, "ivar", &(size_t){arc->strong}, 1, name);
    }
}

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
        write_step(speller->records, from, trail->arc);
        if (from->cls)
            table_insert(&speller->shown_in, kind_of_step(from, trail->arc))->number =
                speller->tangles->vertices[start].tangle;
    }
    records_add(speller->records, "cycle", NULL, 0, NULL);
}

// Only an object's arcs start a cycle: one among malloc blocks alone is just a linked structure.
static void write_cycles_from(struct speller *speller, uint32_t node, size_t *written) {
    const struct tangles *tangles = speller->tangles;
    const struct vertex *vertex = &tangles->vertices[node];
    const struct node *from = &tangles->graph->nodes[node];
    for (size_t i = 0; from->cls && i < vertex->arc_count && *written <= CYCLES_IN_A_TANGLE; i++) {
        const struct arc *arc = &tangles->arcs[vertex->first_arc + i];
        if (tangles->vertices[arc->to].tangle != vertex->tangle) continue;
        if ((uintptr_t)table_get(&speller->shown_in, kind_of_step(from, arc)) == vertex->tangle) continue;
        if (++*written <= CYCLES_IN_A_TANGLE)
            write_cycle(speller, node, arc);
        else
            records_add(speller->records, "more-cycles", NULL, 0, NULL);
    }
}

void cycles_write(const struct tangles *tangles, struct records *records) {
    size_t room = tangles->graph->count + 1, written = 0;
    struct speller speller = {.tangles = tangles,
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
