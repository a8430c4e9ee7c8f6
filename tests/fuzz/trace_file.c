// links: tools/russet/trace/trace_reader.c tools/russet/common/support.c
// Any file is refused, or has routes whose every node and text can be followed.
#include "fuzz.h"

#include "../../tools/russet/trace/trace_reader.h"

static void follow_text(const struct trace *trace, uint64_t text) {
    REQUIRE(strlen(trace->texts + text) <= RUSSET_TRACE_MAX_TEXT_LENGTH);
}

static void follow_route(const struct trace *trace, const struct route *route) {
    struct path path = trace_path(trace, route->last);
    REQUIRE(route->count > 0 && path.length > 0 && path.nodes[0] == trace_node(trace, route->first));
    for (size_t i = 0; i < path.length; i++) {
        REQUIRE(path.nodes[i]->depth <= i && path.nodes[i]->count >= route->count);
        follow_text(trace, path.nodes[i]->class_name);
        follow_text(trace, path.nodes[i]->name);
        follow_text(trace, path.nodes[i]->detail);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct trace trace;
    if (trace_read(&trace, data, size)) return 0;
    for (size_t i = 0; i < trace.route_count; i++) follow_route(&trace, &trace.routes[i]);
    for (size_t i = 0; i < trace.header->modules.count; i++) follow_text(&trace, trace.modules[i].path);
    for (size_t i = 0; i < trace.header->spans.count; i++)
        follow_text(&trace, trace_node(&trace, trace.spans[i].node)->name);
    free(trace.routes);
    return 0;
}
