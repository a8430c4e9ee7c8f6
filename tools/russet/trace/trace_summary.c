// A trace as one table: how many objects each site made of each class, by which route, and why not by the fast one.
#include "common/quoting.h"
#include "common/support.h"
#include "trace_view.h"

#include <russet/trace.h>
#include <stdlib.h>
#include <string.h>

enum { CLASS, SITE, ENTRY, REASON, TEXTS };

struct row {
    const char *texts[TEXTS]; // the reason is empty for the fast route
    uint64_t count;
};

// The fast route sends no message to get the memory, and takes it from a page. The first step that does otherwise tells
// why.
static const char *why_not_fast(const struct trace_view *view, const struct path *path) {
    for (size_t i = 0; i < path->length && path->nodes[i]->step != RUSSET_STEP_HEAP_ALLOC; i++) {
        const struct russet_trace_node *node = path->nodes[i];
        if (node->kind != RUSSET_NODE_STEP) continue;
        const char *name = view_text(view, node->name), *detail = view_text(view, node->detail);
        if (node->reason && node->reason != RUSSET_REASON_DEFAULT_AWZ)
            return text_after(detail, "custom AWZ: ") ?: detail;
        if (node->step == RUSSET_STEP_METHOD && strstr(name, " alloc")) return text_format("%s was sent", name);
        if (node->step == RUSSET_STEP_CALLOC) return "its memory came from calloc";
    }
    return "";
}

static int by_texts(const void *one, const void *other) {
    const struct row *a = one, *b = other;
    int order = 0;
    for (size_t i = 0; i < TEXTS && !order; i++) order = strcmp(a->texts[i], b->texts[i]);
    return order;
}

static int most_first(const void *one, const void *other) {
    const struct row *a = one, *b = other;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : by_texts(a, b);
}

// Routes that differ only in what the table does not show share a row. Returns the number of rows.
static size_t gather(const struct trace_view *view, struct row *rows) {
    size_t count = 0, kept = 0;
    for (const struct route *route = view->trace.routes; route < view->trace.routes + view->trace.route_count;
         route++) {
        struct path path = trace_path(&view->trace, route->last);
        if (!path_made_an_object(&path)) continue;
        const char *site = view_site(view, path.nodes[0]) ?: "?", *entry = view_text(view, path.nodes[0]->name);
        rows[count++] = (struct row){{view_class(view, &path), site, entry, why_not_fast(view, &path)}, route->count};
    }
    qsort(rows, count, sizeof *rows, by_texts);
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && by_texts(&rows[kept - 1], &rows[i]) == 0)
            rows[kept - 1].count += rows[i].count;
        else
            rows[kept++] = rows[i];
    }
    qsort(rows, kept, sizeof *rows, most_first);
    return kept;
}

static void put_line(FILE *file, int count_width, const char *count, const char *const *texts, const size_t *widths) {
    fprintf(file, "%*s", count_width, count);
    size_t padding = 0;
    for (size_t i = 0; i < TEXTS && *texts[i]; i++) {
        fprintf(file, "%*s", (int)padding + 2, "");
        padding = widths[i] - quote(file, QUOTE_PLAIN, texts[i]);
    }
    fputc('\n', file);
}

void trace_write_summary(const struct trace_view *view, FILE *file) {
    static const char *const headings[TEXTS] = {"Class", "Site", "Route", "Why not the fast one"};
    struct row *rows = allocated(calloc(view->trace.route_count + 1, sizeof *rows));
    size_t count = gather(view, rows), widths[TEXTS];
    for (size_t i = 0; i < TEXTS; i++) {
        widths[i] = text_columns(headings[i]);
        for (const struct row *row = rows; row < rows + count; row++)
            if (text_columns(row->texts[i]) > widths[i]) widths[i] = text_columns(row->texts[i]);
    }

    int count_width = (int)strlen(rows[0].count < 1000 ? "Made" : count_text(rows[0].count));
    uint64_t made = 0, fast = 0;
    put_line(file, count_width, "Made", headings, widths);
    for (const struct row *row = rows; row < rows + count; row++) {
        put_line(file, count_width, count_text(row->count), row->texts, widths);
        made += row->count;
        if (!*row->texts[REASON]) fast += row->count;
    }
    fprintf(file, "\n%s made, %s by the fast route.\n", count_text(made), count_text(fast));
    for (size_t i = 0; i < view->notes.count; i++) fprintf(file, "%s\n", view->notes.items[i]);
    free(rows);
}
