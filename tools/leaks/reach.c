// A stack is littered with pointers that the program is done with, and many a word of the heap owns nothing. Any word
// is believed unless the target's retain count is wholly accounted for by strong references from other nodes. Then
// those nodes decide: if one is reached so is the target, and if none is, nothing is left that could release it.
#include "reach.h"

#include "foundation.h"

#include "base/memory.h"

#include <link.h>
#include <stdlib.h>

struct marking {
    struct graph *graph;
    arrival_visitor *visit;
    void *context;
    struct arrival source; // what is being looked into; its `edge` is not set

    struct node **queue; // the nodes that have been reached; those from `next` on are still to be looked into
    size_t next, count;

    bool takes_borrowed; // until it does, they are set aside
    struct arrival *borrowed;
    size_t borrowed_count;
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

struct counting {
    struct graph *graph;
    bool in_ivars;
};

static void count_strong(const struct edge *edge, void *context) {
    const struct counting *counting = context;
    edge->to->strong_references += edge->hold == HOLD_STRONG;
    if (counting->in_ivars && edge->to_start && edge->hold != HOLD_BORROWED)
        foundation_note_held_by_ivar(counting->graph, edge->to);
}

static void count_strong_references(struct graph *graph) {
    for (const struct node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
        struct counting counting = {graph, node->cls && !runtime->block_is_heap_class(node->cls)};
        if (node->cls || node_is_variable(node)) edges_visit(graph, node, count_strong, &counting);
    }
}

static void arrive(struct marking *marking, const struct arrival *arrival) {
    struct node *node = arrival->edge.to;
    if (!node || node->reached) return;
    node->reached = true;
    marking->queue[marking->count++] = node;
    if (marking->visit) marking->visit(arrival, marking->context);
}

static void reach(struct marking *marking, enum root root, struct node *node) {
    arrive(marking, &(struct arrival){.root = root, .edge.to = node});
}

// A source's count leaves out the queues that it waits in, so only a borrowed word is judged by it.
static bool is_believed(const struct edge *edge) {
    size_t known = edge->to->strong_references;
    if (edge->hold == HOLD_STRONG || known == 0) return true;
    return known != node_retain_count(edge->to) &&
           (edge->hold != HOLD_BORROWED || known != foundation_source_retain_count(edge->to));
}

static void follow(const struct edge *edge, void *context) {
    struct marking *marking = context;
    const struct node *from = marking->source.from, *to = edge->to;
    if (to->reached || (to->is_private && !(from && foundation_dispatch_class(from)))) return;
    if (!is_believed(edge)) return;

    struct arrival arrival = marking->source;
    arrival.edge = *edge;
    arrival.global += edge->offset;
    if (edge->hold != HOLD_BORROWED || marking->takes_borrowed) return arrive(marking, &arrival);
    marking->borrowed = with_room_for_one_more(marking->borrowed, marking->borrowed_count, sizeof arrival);
    marking->borrowed[marking->borrowed_count++] = arrival;
}

static void drain(struct marking *marking) {
    while (marking->next < marking->count) {
        marking->source = (struct arrival){.from = marking->queue[marking->next++]};
        edges_visit(marking->graph, marking->source.from, follow, marking);
    }
}

// Entries above the top are dead, and those below have a count in their upper bits, so the buffer is not scanned as
// other blocks are. If the thread was stopped while moving the buffer, its registers lead to the new one.
static struct node *buffer_of(const struct graph *graph, const struct pool_stack *stack) {
    struct node *buffer = graph_find(graph, (uintptr_t)stack->base);
    return buffer && (uintptr_t)stack->top - buffer->start <= buffer->size ? buffer : NULL;
}

static void hide_pool(const struct graph *graph, const struct pool_stack *stack) {
    struct node *buffer = buffer_of(graph, stack);
    if (buffer) buffer->reached = true;
}

static void mark_pool(struct marking *marking, const struct pool_stack *stack) {
    if (!buffer_of(marking->graph, stack)) return;
    for (const uintptr_t *entry = stack->base; entry < stack->top; entry++)
        reach(marking, ROOT_POOL, graph_find(marking->graph, *entry & ISA_CLASS_MASK));
}

static void mark_range(struct marking *marking, struct range range, enum root root) {
    // Scanning checks each page as it enters it, but not the one that it starts in.
    if (!mappings_find(&marking->graph->mappings, range.start).end) range.start = round_up(range.start, SMALLEST_PAGE);
    marking->source = (struct arrival){.root = root, .global = range.start};
    edges_visit_range(marking->graph, range, root == ROOT_STACK ? HOLD_BORROWED : HOLD_UNKNOWN, follow, marking);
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
        mark_range(marking, (struct range){thread->stack_pointer, end}, ROOT_STACK);
    }
    if (own.start) mark_range(marking, own, ROOT_STACK);
    marking->source = (struct arrival){.root = ROOT_STACK};
    uintptr_t registers = (uintptr_t)thread->registers;
    edges_visit_range(marking->graph, (struct range){registers, registers + sizeof thread->registers}, HOLD_BORROWED,
                      follow, marking);
}

static void mark_old_objects(struct marking *marking, size_t first_era) {
    for (struct node *node = marking->graph->nodes; node < marking->graph->nodes + marking->graph->count; node++) {
        const struct history *history = node->cls && !node->reached ? runtime->ledger_find((void *)node->start) : NULL;
        if (history && history->era < first_era) reach(marking, ROOT_OLD_OBJECT, node);
    }
}

void reach_mark(struct graph *graph, const struct roots *roots, arrival_visitor *visit, void *context) {
    count_strong_references(graph);
    struct marking marking = {graph, visit, context, .queue = memory_alloc(graph->count + 1, sizeof(struct node *)),
                              .takes_borrowed = !visit}; // the order matters only to a visitor

    for (const struct stopped_thread *thread = roots->threads; thread; thread = thread->next)
        if (thread->reported) hide_pool(graph, thread->pool);
    for (size_t i = 0; i < roots->globals->count; i++) mark_range(&marking, roots->globals->ranges[i], ROOT_GLOBAL);
    marking.source = (struct arrival){.root = ROOT_ASSOCIATION};
    edges_visit_associations(graph, graph->lasting_associations, follow, &marking);
    for (const struct stopped_thread *thread = roots->threads; thread; thread = thread->next) {
        if (!thread->reported) continue;
        mark_range(&marking, thread->storage, ROOT_THREAD_LOCAL);
        mark_range(&marking, thread->dtv, ROOT_THREAD_LOCAL);
    }
    drain(&marking);

    // A pool or a stack will let go of its objects, so it explains only those that nothing else holds.
    for (const struct stopped_thread *thread = roots->threads; thread; thread = thread->next)
        if (thread->reported) mark_pool(&marking, thread->pool);
    drain(&marking);
    marking.takes_borrowed = true;
    for (const struct stopped_thread *thread = roots->threads; thread; thread = thread->next)
        if (thread->reported) mark_stack(&marking, thread);
    for (size_t i = 0; i < marking.borrowed_count; i++) arrive(&marking, &marking.borrowed[i]);
    drain(&marking);

    if (roots->first_era) mark_old_objects(&marking, roots->first_era);
    drain(&marking);
}
