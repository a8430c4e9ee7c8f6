#include "graph.h"

#include "blocks.h"

#include "abi/isa.h"
#include "base/memory.h"
#include "heap/heap.h"

#include <stdlib.h>

enum { CHUNK_SHIFT = 12, NODES_IN_CHUNK = (1 << CHUNK_SHIFT) / HEAP_GRANULE + 1 };

static void add_object(id object, Class cls, size_t size, void *context) {
    struct graph *graph = context;
    graph->nodes = with_room_for_one_more(graph->nodes, graph->count, sizeof *graph->nodes);
    graph->nodes[graph->count++] = (struct node){.start = (uintptr_t)object, .size = size ? size : 1, .cls = cls};
}

static void add_block(void *block, size_t size, void *graph) { add_object(block, Nil, size, graph); }

// A radix sort, which is linear and stable. Nodes are aligned to 16 bytes, and addresses have 48 bits.
static void sort_by_address(struct graph *graph) {
    enum { FIRST_BIT = 4, ADDRESS_BITS = 48, DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };
    struct node *spare = memory_alloc(graph->count + 1, sizeof *spare);
    for (int shift = FIRST_BIT; shift < ADDRESS_BITS; shift += DIGIT_BITS) {
        struct node *nodes = graph->nodes;
        uint32_t next[DIGITS + 1] = {0};
        for (size_t i = 0; i < graph->count; i++) next[(nodes[i].start >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++) next[digit] += next[digit - 1];
        for (size_t i = 0; i < graph->count; i++) spare[next[(nodes[i].start >> shift) % DIGITS]++] = nodes[i];
        graph->nodes = spare;
        spare = nodes;
    }
    free(spare);
}

// An object outside the heap's pages is a malloc block too, and so is listed twice: the object first. If it is not,
// the program has given it to free.
static void merge_twins(struct graph *graph) {
    size_t kept = 0;
    for (size_t i = 0; i < graph->count; i++) {
        struct node node = graph->nodes[i];
        bool has_twin = i + 1 < graph->count && graph->nodes[i + 1].start == node.start;
        if (node.cls && !has_twin && !runtime->is_in_heap_page((void *)node.start)) continue;
        graph->nodes[kept++] = node;
        graph->object_count += node.cls != Nil;
        i += has_twin;
    }
    graph->count = kept;
}

static void index_chunks(struct graph *graph) {
    uintptr_t next = 0;
    for (size_t i = 0; i < graph->count; i++) {
        const struct node *node = &graph->nodes[i];
        if (next < node->start >> CHUNK_SHIFT) next = node->start >> CHUNK_SHIFT;
        for (; next <= (node->start + node->size - 1) >> CHUNK_SHIFT; next++)
            table_insert(&graph->first_in_chunk, next)->number = i;
    }
}

struct node *graph_find(const struct graph *graph, uintptr_t address) {
    const struct table_entry *first =
        address >> CHUNK_SHIFT ? table_find(&graph->first_in_chunk, address >> CHUNK_SHIFT) : NULL;
    if (!first) return NULL;
    size_t low = first->number, high = low + NODES_IN_CHUNK < graph->count ? low + NODES_IN_CHUNK : graph->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(graph->nodes[middle].start <= address ? &low : &high) = middle;
    }
    return address - graph->nodes[low].start < graph->nodes[low].size ? &graph->nodes[low] : NULL;
}

static void add_association(const struct association_view *view, void *context) {
    struct graph *graph = context;
    // The runtime's list is reached from its globals, but must lead nowhere: only the owner leads to the value.
    struct node *list = graph_find(graph, (uintptr_t)view->storage);
    if (list) list->reached = true;
    if (!view->owned) return;

    struct node *owner = is_tagged(view->owner) ? NULL : graph_find(graph, (uintptr_t)view->owner);
    uint32_t *first = owner ? &owner->first_association : &graph->lasting_associations;
    graph->associations =
        with_room_for_one_more(graph->associations, graph->association_count, sizeof *graph->associations);
    graph->associations[graph->association_count++] =
        (struct attached_value){(uintptr_t)view->owner, (uintptr_t)view->key, (uintptr_t)view->value, *first};
    *first = graph->association_count;
}

bool graph_build(struct graph *graph) {
    *graph = (struct graph){0};
    if (!mappings_read(&graph->mappings)) return false;
    runtime->census_walk(add_object, graph);
    blocks_visit(add_block, graph);
    sort_by_address(graph);
    merge_twins(graph);
    index_chunks(graph);
    runtime->association_visit_all(add_association, graph);
    return true;
}
