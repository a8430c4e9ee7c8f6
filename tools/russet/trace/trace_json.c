// A trace as a timeline, in Chrome's trace-event format.
#include "common/quoting.h"
#include "common/support.h"
#include "trace_view.h"

#include <inttypes.h>
#include <russet/trace.h>
#include <stdlib.h>

static void put_field(FILE *file, const char *before, const char *name, const char *text) {
    fprintf(file, "%s\"%s\":\"", before, name);
    quote(file, QUOTE_JSON, text);
    fputc('"', file);
}

// The format counts in microseconds.
static void put_time(FILE *file, const char *name, uint64_t nanoseconds) {
    fprintf(file, ",\"%s\":%" PRIu64 ".%03" PRIu64, name, nanoseconds / 1000, nanoseconds % 1000);
}

static void put_span(const struct trace_view *view, FILE *file, const struct russet_trace_span *span, uint64_t end,
                     const char *site) {
    static const char *const categories[RUSSET_ROUTE_KINDS] = {"creation", "initialize", "init", "death"};
    const struct russet_trace_node *node = trace_node(&view->trace, span->node);
    put_field(file, "{", "name", view_text(view, node->name));
    put_field(file, ",", "cat", categories[node->route]);
    fprintf(file, ",\"ph\":\"X\",\"pid\":%" PRIu32 ",\"tid\":%" PRIu32, view->trace.header->process, span->thread);
    put_time(file, "ts", span->start);
    put_time(file, "dur", end - span->start);
    put_field(file, ",\"args\":{", "class", view_text(view, node->class_name));
    if (span->object) fprintf(file, ",\"object\":\"0x%" PRIx64 "\"", span->object);
    if (site) put_field(file, ",", "caller", site);
    // A node has the words of its first run, and another run's address or size may not be in them.
    if (node->detail)
        put_field(file, ",", node->count > 1 && !node->reason ? "first_time" : "detail", view_text(view, node->detail));
    if (!span->end && node->step != RUSSET_STEP_METHOD) fputs(",\"unfinished\":true", file);
    fputs("}}", file);
}

void trace_write_json(const struct trace_view *view, FILE *file) {
    const struct trace *trace = &view->trace;
    size_t count = trace->header->spans.count;
    uint64_t last_time = 0;
    for (size_t i = 0; i < count; i++) {
        if (trace->spans[i].start > last_time) last_time = trace->spans[i].start;
        if (trace->spans[i].end > last_time) last_time = trace->spans[i].end;
    }

    const char **sites = allocated(calloc(trace->header->nodes.count + 1, sizeof *sites));
    fputs("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[", file);
    const char *separator = "\n";
    for (const struct russet_trace_span *span = trace->spans; span < trace->spans + count; span++) {
        if (!view->shown[span->node]) continue;
        const struct russet_trace_node *node = trace_node(trace, span->node);
        if (!node->previous && !sites[span->node]) sites[span->node] = view_site(view, node);
        fputs(separator, file);
        put_span(view, file, span, span->end ? span->end : last_time, sites[span->node]);
        separator = ",\n";
    }
    free(sites);

    fprintf(file, "\n],\"otherData\":{\"dropped_steps\":%" PRIu64 ",\"notes\":[",
            trace->header->dropped_steps + trace->header->dropped_spans);
    for (size_t i = 0; i < view->notes.count; i++) {
        fputs(i ? ",\"" : "\"", file);
        quote(file, QUOTE_JSON, view->notes.items[i]);
        fputc('"', file);
    }
    fputs("]}}\n", file);
}
