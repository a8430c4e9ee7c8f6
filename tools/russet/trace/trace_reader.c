#include "trace_reader.h"

#include "common/support.h"

#include <stdlib.h>
#include <string.h>

static const char *find_arrays(struct trace *trace, const char *bytes, size_t size) {
    const struct russet_trace_header *header = trace->header;
    const struct {
        struct russet_trace_array array;
        size_t item_size, limit;
    } arrays[] = {{header->modules, sizeof *trace->modules, RUSSET_TRACE_MAX_MODULES},
                  {header->nodes, sizeof *trace->nodes, RUSSET_TRACE_MAX_NODES},
                  {header->spans, sizeof *trace->spans, RUSSET_TRACE_MAX_SPANS},
                  {header->texts, 1, RUSSET_TRACE_MAX_TEXT_BYTES}};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        if (arrays[i].array.count > arrays[i].limit) return "it has more records than a trace may have";
        if (arrays[i].array.offset % 8) return "it is damaged: a table is misaligned";
        if (arrays[i].array.offset + arrays[i].array.count * arrays[i].item_size > size) return "it is cut short";
    }
    trace->modules = (const void *)(bytes + header->modules.offset);
    trace->nodes = (const void *)(bytes + header->nodes.offset);
    trace->spans = (const void *)(bytes + header->spans.offset);
    trace->texts = bytes + header->texts.offset;
    return NULL;
}

static const char *check_texts(const struct trace *trace) {
    size_t size = trace->header->texts.count;
    if (!size || trace->texts[size - 1]) return "it is damaged: its last text has no end";
    for (size_t at = 0, length; at < size; at += length + 1) {
        length = strlen(trace->texts + at);
        if (length > RUSSET_TRACE_MAX_TEXT_LENGTH) return "it has a text of more than 1,023 bytes";
    }
    for (size_t i = 0; i < trace->header->modules.count; i++)
        if (trace->modules[i].path >= size) return "it is damaged: a module's path is missing";
    for (size_t i = 0, at = trace->header->class_names.offset; i < trace->header->class_names.count; i++) {
        if (at >= size) return "it is damaged: a class's name is missing";
        at += strlen(trace->texts + at) + 1;
    }
    return NULL;
}

// What is worked out for each node.
struct tally {
    uint32_t first, length;
    uint64_t ended;
};

static const char *check_node(const struct trace *trace, uint32_t number, struct tally *tallies) {
    const struct russet_trace_node *node = trace_node(trace, number);
    size_t text_size = trace->header->texts.count;
    if (node->kind >= RUSSET_NODE_KINDS || node->route >= RUSSET_ROUTE_KINDS)
        return "it is damaged: a step is of no known kind";
    if (node->class_name >= text_size || node->name >= text_size || node->detail >= text_size)
        return "it is damaged: a step's text is missing";
    if (node->previous >= number) return "it is damaged: a step follows a later one";
    bool fits = node->previous ? node->depth > 0 && node->depth <= trace_node(trace, node->previous)->depth + 1
                               : node->depth == 0 && node->kind == RUSSET_NODE_STEP;
    if (!fits) return "it is damaged: a step is inside none that is open";

    struct tally *before = &tallies[node->previous];
    if (before->length == RUSSET_TRACE_MAX_ROUTE_LENGTH) return "it has a route of more than 128 steps";
    if (node->previous && node->count > before->ended) return "it is damaged: more runs leave a step than reach it";
    if (node->previous) before->ended -= node->count;
    tallies[number] = (struct tally){node->previous ? before->first : number, before->length + 1, node->count};
    return NULL;
}

static int compare_routes(const void *one, const void *other) {
    const struct route *a = one, *b = other;
    if (a->first != b->first) return a->first < b->first ? -1 : 1;
    return a->last != b->last ? (a->last < b->last ? -1 : 1) : a->unfinished - b->unfinished;
}

static void find_routes(struct trace *trace, const struct tally *tallies) {
    trace->routes = allocated(calloc(2 * (size_t)trace->header->nodes.count + 1, sizeof *trace->routes));
    for (uint32_t number = 1; number <= trace->header->nodes.count; number++) {
        uint64_t ended = tallies[number].ended, unfinished = trace_node(trace, number)->unfinished;
        if (unfinished > ended) unfinished = ended; // the process was killed between two stores
        if (ended > unfinished)
            trace->routes[trace->route_count++] =
                (struct route){tallies[number].first, number, ended - unfinished, false};
        if (unfinished)
            trace->routes[trace->route_count++] = (struct route){tallies[number].first, number, unfinished, true};
    }
    qsort(trace->routes, trace->route_count, sizeof *trace->routes, compare_routes);
}

static const char *read_nodes(struct trace *trace) {
    uint32_t count = trace->header->nodes.count;
    struct tally *tallies = allocated(calloc(count + 1, sizeof *tallies));
    const char *fault = NULL;
    for (uint32_t number = 1; number <= count && !fault; number++) fault = check_node(trace, number, tallies);
    if (!fault) find_routes(trace, tallies);
    free(tallies);
    return fault;
}

static const char *check_spans(const struct trace *trace) {
    for (size_t i = 0; i < trace->header->spans.count; i++) {
        const struct russet_trace_span *span = &trace->spans[i];
        if (!span->node || span->node > trace->header->nodes.count) return "it is damaged: a span has no step";
        if (span->end && span->end < span->start) return "it is damaged: a span ends before it starts";
    }
    return NULL;
}

const char *trace_read(struct trace *trace, const void *bytes, size_t size) {
    *trace = (struct trace){.header = bytes};
    if (size < sizeof trace->header->magic || memcmp(bytes, RUSSET_TRACE_MAGIC, sizeof trace->header->magic) != 0)
        return "it is not a trace file";
    if (size < sizeof *trace->header) return "it is cut short";
    if (trace->header->version != RUSSET_TRACE_VERSION) return "it is in another version of the format; this reads 1";
    const char *fault = find_arrays(trace, bytes, size);
    if (!fault) fault = check_texts(trace);
    if (!fault) fault = check_spans(trace);
    return fault ? fault : read_nodes(trace);
}

struct path trace_path(const struct trace *trace, uint32_t last) {
    struct path path = {0};
    for (uint32_t number = last; number; number = trace_node(trace, number)->previous) path.length++;
    for (size_t i = path.length; i-- > 0; last = path.nodes[i]->previous) path.nodes[i] = trace_node(trace, last);
    return path;
}
