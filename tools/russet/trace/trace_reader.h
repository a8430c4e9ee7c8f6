// Reading a trace file, and finding the routes in it.
#pragma once

#include <russet/trace_file.h>
#include <stdbool.h>
#include <stddef.h>

enum { TRACE_LARGEST_FILE = 1 << 25 };

// Runs that took the same steps and came to the same end.
struct route {
    uint32_t first, last; // nodes
    uint64_t count;
    bool unfinished; // the process ended first
};

// Every number and text that it leads to has been checked.
struct trace {
    const struct russet_trace_header *header;
    const struct russet_trace_module *modules;
    const struct russet_trace_node *nodes;
    const struct russet_trace_span *spans;
    const char *texts;

    struct route *routes; // in the order in which they were first begun; from malloc
    size_t route_count;
};

// Returns NULL, or what is wrong with the file. `bytes` are aligned as by malloc, and must last as long as the trace.
const char *trace_read(struct trace *trace, const void *bytes, size_t size);

static inline const struct russet_trace_node *trace_node(const struct trace *trace, uint32_t number) {
    return &trace->nodes[number - 1];
}

struct path {
    size_t length;
    const struct russet_trace_node *nodes[RUSSET_TRACE_MAX_ROUTE_LENGTH];
};

// The nodes from the start of a route up to this one.
struct path trace_path(const struct trace *trace, uint32_t last);
