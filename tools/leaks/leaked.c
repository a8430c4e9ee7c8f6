#include "leaked.h"

#include "base/memory.h"

struct group {
    const struct history *history;
    size_t count, bytes, sources;
};

static void write_groups(const struct tangles *tangles, uint32_t *group_of, struct records *records) {
    const struct graph *graph = tangles->graph;
    struct table places = {0};
    struct group *groups = memory_alloc(graph->object_count + 1, sizeof *groups);
    for (size_t i = 0; i < graph->count; i++) {
        const struct node *node = &graph->nodes[i];
        const struct history *history = node->cls && !node->reached ? runtime->ledger_find((void *)node->start) : NULL;
        if (!history) continue;
        struct table_entry *place = table_insert(&places, (uintptr_t)history);
        if (!place->number) place->number = places.count;
        group_of[i] = (uint32_t)place->number;
        struct group *group = &groups[place->number - 1];
        group->history = history;
        group->count++;
        group->bytes += node->size;
        group->sources += !tangles->is_held[tangles->vertices[i].tangle];
    }
    for (const struct group *group = groups; group < groups + places.count; group++) {
        records_add_stack(records, group->history->made);
        records_add(records, "leak", (size_t[]){group->count, group->bytes, group->sources}, 3,
                    group->history->tally->name);
    }
}

// A malloc block goes with the first object that is found to hold it.
static void write_holdings(const struct tangles *tangles, uint32_t *group_of, struct records *records) {
    size_t count = 0;
    uint32_t *pending = memory_alloc(tangles->graph->count + 1, sizeof *pending);
    for (uint32_t node = 0; node < tangles->graph->count; node++)
        if (group_of[node]) pending[count++] = node;

    struct table written = {0};
    while (count > 0) {
        uint32_t node = pending[--count];
        const struct vertex *vertex = &tangles->vertices[node];
        for (size_t i = 0; i < vertex->arc_count; i++) {
            uint32_t to = tangles->arcs[vertex->first_arc + i].to;
            if (!group_of[to]) group_of[pending[count++] = to] = group_of[node];
            size_t holding[] = {group_of[node], group_of[to], tangles->vertices[to].tangle == vertex->tangle};
            if (holding[0] != holding[1] &&
                !table_insert(&written, holding[0] << 33 | holding[1] << 1 | holding[2])->number++)
                records_add(records, "holds", holding, COUNT_OF(holding), NULL);
        }
    }
}

const uint32_t *leaked_write(const struct tangles *tangles, struct records *records) {
    uint32_t *group_of = memory_alloc(tangles->graph->count + 1, sizeof *group_of);
    write_groups(tangles, group_of, records);
    write_holdings(tangles, group_of, records);
    return group_of;
}
