// A trace as call trees, one for each route.
#include "common/quoting.h"
#include "common/support.h"
#include "trace_view.h"

#include <russet/trace.h>
#include <stdlib.h>
#include <unistd.h>

enum { INDENT = 2, WIDEST_NAME_COLUMN = 60 };

// Parameters of the terminal's "select graphic rendition".
#define BOLD "1"
#define FAINT "2"
#define ALARM "31"
#define BRANCH "33"
#define METHOD "36"

struct page {
    const struct trace_view *view;
    FILE *file;
    bool colours;
};

static size_t put(const struct page *page, const char *style, const char *text) {
    if (page->colours && style) fprintf(page->file, "\033[%sm", style);
    size_t columns = quote(page->file, QUOTE_PLAIN, text);
    if (page->colours && style) fputs("\033[m", page->file);
    return columns;
}

static const char *describe(const struct page *page, const char *class_name, const char *verb,
                            const struct russet_trace_node *first) {
    const char *site = view_site(page->view, first);
    return text_format("%s%s %s%s%s", first->route == RUSSET_ROUTE_CLASS_INITIALIZATION ? "class " : "", class_name,
                       verb, site ? " in " : "", site ? site : "");
}

// What was set out to do, for a route that may not have got there.
static const char *const attempts[RUSSET_ROUTE_KINDS] = {"asked for", "initialized", "set up", "released"};

static const char *heading(const struct page *page, const struct path *path) {
    const char *verb = attempts[path->nodes[0]->route];
    if (path_made_an_object(path))
        verb = "made";
    else if (path_find(path, RUSSET_STEP_HEAP_FREE))
        verb = path_find(path, RUSSET_STEP_HEAP_FREE)->reason ? "made a zombie" : "freed";
    return describe(page, view_class(page->view, path), verb, path->nodes[0]);
}

// Whether another step at this depth follows, before the step around them is left.
static bool has_later_sibling(const struct path *path, size_t index, size_t depth) {
    while (++index < path->length && path->nodes[index]->depth > depth) continue;
    return index < path->length && path->nodes[index]->depth == depth;
}

static void put_branches(const struct page *page, const struct path *path, size_t index) {
    size_t depth = path->nodes[index]->depth;
    for (size_t level = 1; level < depth; level++)
        put(page, FAINT, has_later_sibling(path, index, level) ? "│ " : "  ");
    if (depth) put(page, FAINT, has_later_sibling(path, index, depth) ? "├ " : "└ ");
}

static size_t name_end(const struct page *page, const struct russet_trace_node *node) {
    return INDENT * (size_t)node->depth + text_columns(view_text(page->view, node->name));
}

static void put_step(const struct page *page, const struct russet_trace_node *node, size_t detail_column) {
    bool is_method = node->step == RUSSET_STEP_METHOD || node->step == RUSSET_STEP_INITIALIZE ||
                     node->step == RUSSET_STEP_CXX_CONSTRUCT || node->step == RUSSET_STEP_CXX_DESTRUCT;
    put(page, is_method ? METHOD : NULL, view_text(page->view, node->name));
    if (!*view_text(page->view, node->detail)) return;
    size_t end = name_end(page, node);
    fprintf(page->file, "%*s", (int)(end < detail_column ? detail_column - end : 0) + 2, "");
    put(page, node->reason ? BRANCH : FAINT, view_text(page->view, node->detail));
    if (node->flags & RUSSET_NODE_VARIES) put(page, FAINT, " (sizes vary)");
}

static void put_route(const struct page *page, size_t number, const struct route *route) {
    struct path path = trace_path(&page->view->trace, route->last);
    int margin = (int)put(page, BOLD, text_format("%zu. ", number));
    put(page, BOLD, heading(page, &path));
    if (route->count > 1) put(page, BOLD, text_format(", %s times", count_text(route->count)));
    fputc('\n', page->file);

    size_t detail_column = 0;
    for (size_t i = 0; i < path.length; i++) {
        size_t end = name_end(page, path.nodes[i]);
        if (path.nodes[i]->detail && end > detail_column && end <= WIDEST_NAME_COLUMN) detail_column = end;
    }
    for (size_t i = 0; i < path.length; i++) {
        const struct russet_trace_node *node = path.nodes[i];
        fprintf(page->file, "%*s", margin, "");
        put_branches(page, &path, i);
        if (node->kind == RUSSET_NODE_STEP) put_step(page, node, detail_column);
        if (node->kind == RUSSET_NODE_EXCEPTION) put(page, ALARM, "an exception is thrown out of here");
        if (node->kind == RUSSET_NODE_NESTED) {
            const char *nested = describe(page, view_text(page->view, node->class_name), attempts[node->route], node);
            put(page, FAINT, text_format("(%s)", nested));
        }
        fputc('\n', page->file);
    }

    const char *ending = route->unfinished ? "The process ended here, inside this route." : NULL;
    if (path.nodes[path.length - 1]->flags & RUSSET_NODE_CUT_SHORT) ending = "Steps after this one were dropped.";
    if (ending) {
        fprintf(page->file, "%*s", margin, "");
        put(page, ALARM, ending);
        fputc('\n', page->file);
    }
    fputc('\n', page->file);
}

void trace_write_text(const struct trace_view *view, FILE *file) {
    const char *no_colour = getenv("NO_COLOR");
    struct page page = {view, file, isatty(fileno(file)) && !(no_colour && *no_colour)};
    uint64_t made = 0, freed = 0;
    for (size_t i = 0; i < view->trace.route_count; i++) {
        const struct route *route = &view->trace.routes[i];
        put_route(&page, i + 1, route);
        struct path path = trace_path(&view->trace, route->last);
        if (path_made_an_object(&path)) made += route->count;
        const struct russet_trace_node *freeing = path_find(&path, RUSSET_STEP_HEAP_FREE);
        if (freeing && freeing->reason != RUSSET_REASON_KEPT) freed += route->count;
    }
    fprintf(file, "%s made, %s freed.\n", count_text(made), count_text(freed));
    for (size_t i = 0; i < view->notes.count; i++) {
        put(&page, ALARM, view->notes.items[i]);
        fputc('\n', file);
    }
}
