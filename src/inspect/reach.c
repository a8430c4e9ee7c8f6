// A stack is littered with pointers that the program is done with, and an unretained ivar owns nothing. Such a borrowed
// word is believed unless the target's retain count is wholly accounted for by strong references from other nodes.
// Then those nodes decide: if one is reached so is the target, and if none is, nothing is left that could release it.
#include "inspect/reach.h"

#include "base/memory.h"

#include <link.h>
#include <stdlib.h>

struct marking {
    struct graph *graph;
    struct node **pending; // reached, but not yet looked into
    size_t pending_count;
};

static int add_segments(struct dl_phdr_info *module, size_t size, void *context) {
    (void)size;
    struct globals *globals = context;
    globals->ranges = memory_resize(globals->ranges, globals->count + module->dlpi_phnum + 1, sizeof *globals->ranges);
    for (const ElfW(Phdr) *segment = module->dlpi_phdr; segment < module->dlpi_phdr + module->dlpi_phnum; segment++) {
        uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
            globals->ranges[globals->count++] = (struct range){start, start + segment->p_memsz};
    }
    return 0;
}

struct globals reach_find_globals(void) {
    struct globals globals = {0};
    dl_iterate_phdr(add_segments, &globals);
    return globals;
}

static void count_strong(const struct edge *edge, void *context) {
    (void)context;
    edge->to->strong_references += edge->hold == HOLD_STRONG;
}

static void count_strong_references(struct graph *graph) {
    for (const struct node *node = graph->nodes; node < graph->nodes + graph->count; node++)
        if (node->cls || node_is_variable(node)) edges_visit(graph, node, count_strong, NULL);
}

static void reach(struct marking *marking, struct node *node) {
    if (!node || node->reached) return;
    node->reached = true;
    marking->pending[marking->pending_count++] = node;
}

static void follow(const struct edge *edge, void *marking) {
    const struct node *to = edge->to;
    if (to->reached) return;
    if (edge->hold == HOLD_BORROWED && to->strong_references && to->strong_references == node_retain_count(to)) return;
    reach(marking, edge->to);
}

// Entries above the top are dead, and those below have a count in their upper bits, so the buffer is not scanned as
// other blocks are. If the thread was stopped while moving the buffer, its registers lead to the new one.
static void mark_pool(struct marking *marking, const struct pool_stack *stack) {
    struct node *buffer = graph_find(marking->graph, (uintptr_t)stack->base);
    if (!buffer || (uintptr_t)stack->top - buffer->start > buffer->size) return;
    buffer->reached = true;
    for (const uintptr_t *entry = stack->base; entry < stack->top; entry++)
        reach(marking, graph_find(marking->graph, *entry & ISA_CLASS_MASK));
}

static void mark_range(struct marking *marking, struct range range, enum hold hold) {
    // Scanning checks each page as it enters it, but not the one that it starts in.
    if (!mappings_find(&marking->graph->mappings, range.start).end) range.start = round_up(range.start, SMALLEST_PAGE);
    edges_visit_range(marking->graph, range, hold, follow, marking);
}

static void mark_stack(struct marking *marking, const struct stopped_thread *thread) {
    struct range own = mappings_find(&marking->graph->mappings, thread->stack_top - 1);
    own.end = thread->stack_top;
    if (own.start <= thread->stack_pointer && thread->stack_pointer <= own.end) {
        own.start = thread->stack_pointer;
    } else {
        // It is on a signal's stack or a coroutine's, and there is no telling how much of its own is in use.
        const struct node *block = graph_find(marking->graph, thread->stack_pointer);
        uintptr_t end =
            block ? block->start + block->size : mappings_find(&marking->graph->mappings, thread->stack_pointer).end;
        mark_range(marking, (struct range){thread->stack_pointer, end}, HOLD_BORROWED);
    }
    if (own.start) mark_range(marking, own, HOLD_BORROWED);
    uintptr_t registers = (uintptr_t)thread->registers;
    edges_visit_range(marking->graph, (struct range){registers, registers + sizeof thread->registers}, HOLD_BORROWED,
                      follow, marking);
}

void reach_mark(struct graph *graph, const struct globals *globals, const struct stopped_thread *threads) {
    count_strong_references(graph);
    struct marking marking = {graph, memory_alloc(graph->count + 1, sizeof(struct node *)), 0};

    for (const struct stopped_thread *thread = threads; thread; thread = thread->next)
        if (thread->reported) mark_pool(&marking, thread->pool);
    for (const struct stopped_thread *thread = threads; thread; thread = thread->next) {
        if (!thread->reported) continue;
        mark_stack(&marking, thread);
        mark_range(&marking, thread->storage, HOLD_UNKNOWN);
        mark_range(&marking, thread->dtv, HOLD_UNKNOWN);
    }
    for (size_t i = 0; i < globals->count; i++) mark_range(&marking, globals->ranges[i], HOLD_UNKNOWN);
    edges_visit_associations(graph, graph->lasting_associations, follow, &marking);

    while (marking.pending_count) edges_visit(graph, marking.pending[--marking.pending_count], follow, &marking);
    free(marking.pending);
}
