// The file that a program writes when RUSSET_TRACE names one, and that `russet trace` reads.
//
// The runtime maps the file and updates it in place, so it is whole whenever the program ends, and however. Numbers are
// little-endian. A text is the offset of a NUL-terminated string within the texts, where 0 is the empty string.
#ifndef RUSSET_TRACE_FILE_H
#define RUSSET_TRACE_FILE_H

#include <stdint.h>

#define RUSSET_TRACE_MAGIC "RUSSETTR"

enum {
    RUSSET_TRACE_VERSION = 1,

    // The limits of a file. What does not fit is counted in the header.
    RUSSET_TRACE_MAX_MODULES = 1 << 10,
    RUSSET_TRACE_MAX_NODES = 1 << 17,
    RUSSET_TRACE_MAX_SPANS = 1 << 18,
    RUSSET_TRACE_MAX_TEXT_BYTES = 1 << 23,
    RUSSET_TRACE_MAX_TEXT_LENGTH = 1023,
    RUSSET_TRACE_MAX_ROUTE_LENGTH = 128,
};

struct russet_trace_array {
    uint32_t offset; // in the file, a multiple of 8
    uint32_t count;
};

struct russet_trace_header {
    char magic[8];
    uint32_t version;
    uint32_t process;
    struct russet_trace_array modules, nodes, spans, texts;
    struct russet_trace_array class_names; // at exit: `count` texts end to end, with `offset` within the texts
    uint64_t dropped_steps;                // that are in no node
    uint64_t dropped_spans;                // steps that are counted in a node, but have no span
    uint64_t forks;                        // children, which are not traced
};

struct russet_trace_module {
    uint64_t bias; // dl_iterate_phdr's dlpi_addr
    uint64_t path; // a text
};

// A route is the steps of one creation, initialization or death, in order.
enum russet_trace_route {
    RUSSET_ROUTE_CREATION,
    RUSSET_ROUTE_CLASS_INITIALIZATION,
    RUSSET_ROUTE_INIT, // an initializer that the program calls apart from the allocation
    RUSSET_ROUTE_DEATH,
    RUSSET_ROUTE_KINDS,
};

enum russet_trace_node_kind {
    RUSSET_NODE_STEP,
    RUSSET_NODE_NESTED,    // another route ran here, once or more; the node describes that route
    RUSSET_NODE_EXCEPTION, // an exception left the step above
    RUSSET_NODE_KINDS,
};

enum {
    RUSSET_NODE_VARIES = 1 << 0,     // later runs had other sizes than the detail gives
    RUSSET_NODE_CUT_SHORT = 1 << 1,  // some run went on from here, but its steps were dropped
    RUSSET_NODE_INCIDENTAL = 1 << 2, // an inherited +initialize, set off by a library or within another route
};

// Routes that begin alike share nodes, so the nodes form trees. The runs that ended at a node are its count less the
// counts of the nodes that follow it.
struct russet_trace_node {
    uint32_t previous; // an earlier node, numbered from 1; 0 at the start of a route
    uint8_t kind, route, step, reason;
    uint16_t depth, flags;
    uint32_t class_name, name, detail; // texts, of the first run
    uint64_t count;
    uint64_t unfinished;     // runs that were still here, inside a step, when the process ended
    uint64_t caller, origin; // return addresses: the nearest outside the runtime, and the nearest in the executable
};

// One step of one run, for a timeline.
struct russet_trace_span {
    uint32_t node; // numbered from 1
    uint32_t thread;
    uint64_t object;
    uint64_t start, end; // nanoseconds from the start of the trace; the end is 0 if it never came
};

#endif
