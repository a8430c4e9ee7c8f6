// A trace as a flow chart, in Graphviz's dot language: a box for each step, and an arrow for each way that a run went.
#include "common/quoting.h"
#include "common/support.h"
#include "trace_view.h"

#include <russet/trace.h>
#include <stdlib.h>
#include <string.h>

// A larger chart takes Graphviz minutes to lay out, and cannot be read.
enum { MOST_BOXES = 150, MOST_ARROWS = 400, CLASSES_NAMED = 3 };

struct box {
    const char *name;
    const char *around; // tells apart the two visits to callAlloc, so that the chart flows one way
    int step;
    bool of_death;
    uint64_t begun; // runs that started here
    struct words classes;
};

struct arrow {
    size_t from, to;
    const char *reason;
    uint64_t count;
};

// With room for one route past the limits.
struct chart {
    struct box boxes[MOST_BOXES + RUSSET_TRACE_MAX_ROUTE_LENGTH];
    struct arrow arrows[MOST_ARROWS + RUSSET_TRACE_MAX_ROUTE_LENGTH];
    size_t box_count, arrow_count, routes_left_out;
};

// Building

static size_t find_box(struct chart *chart, struct box box) {
    size_t i = 0;
    while (i < chart->box_count &&
           !(text_equals(chart->boxes[i].name, box.name) && text_equals(chart->boxes[i].around, box.around) &&
             chart->boxes[i].of_death == box.of_death))
        i++;
    if (i == chart->box_count) chart->boxes[chart->box_count++] = box;
    return i;
}

static void add_arrow(struct chart *chart, struct arrow arrow) {
    for (struct arrow *known = chart->arrows; known < chart->arrows + chart->arrow_count; known++) {
        if (known->from != arrow.from || known->to != arrow.to || !text_equals(known->reason, arrow.reason)) continue;
        known->count += arrow.count;
        return;
    }
    chart->arrows[chart->arrow_count++] = arrow;
}

static void note_start(struct box *box, const char *class_name, uint64_t count) {
    box->begun += count;
    if (box->classes.count <= CLASSES_NAMED && !(box->classes.count && text_is_among(class_name, box->classes.items)))
        WORDS_ADD(&box->classes, class_name);
}

static void add_route(struct chart *chart, const struct trace_view *view, const struct route *route) {
    struct path path = trace_path(&view->trace, route->last);
    if (path.nodes[0]->route == RUSSET_ROUTE_CLASS_INITIALIZATION) return; // one step, with no way in or out
    if (chart->box_count >= MOST_BOXES || chart->arrow_count >= MOST_ARROWS) {
        chart->routes_left_out++;
        return;
    }
    struct arrow arrow = {.reason = "", .count = route->count};
    for (size_t i = 0; i < path.length; i++) {
        const struct russet_trace_node *node = path.nodes[i];
        if (node->kind == RUSSET_NODE_NESTED) continue;
        bool second_visit =
            node->step == RUSSET_STEP_CALL_ALLOC && i && path.nodes[i - 1]->step == RUSSET_STEP_ROOT_ALLOC;
        arrow.to = find_box(
            chart, (struct box){.name = node->kind == RUSSET_NODE_STEP ? view_text(view, node->name) : "exception",
                                .around = second_visit ? "_objc_rootAlloc" : "",
                                .step = node->step,
                                .of_death = path.nodes[0]->route == RUSSET_ROUTE_DEATH});
        if (i)
            add_arrow(chart, arrow);
        else
            note_start(&chart->boxes[arrow.to], view_text(view, node->class_name), route->count);
        arrow.from = arrow.to;
        arrow.reason = node->reason ? view_text(view, node->detail) : "";
    }
}

static int most_run_first(const void *one, const void *other) {
    const struct route *a = one, *b = other;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : (a->last > b->last) - (a->last < b->last);
}

// Drawing

// A label is a table for the sake of its padding: Graphviz sets plain text hard against the arrow.
#define LABEL_START                                                                                                    \
    "<<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr><td width=\"5\"></td><td balign=\"left\">"
#define LABEL_END "</td><td width=\"5\"></td></tr></table>>"

static const char *style_of(int step) {
    switch (step) {
    case RUSSET_STEP_CALL_ALLOC:
        return "shape=hexagon, style=filled, margin=\"0.1,0.02\", fillcolor=\"#fdeebb\", color=\"#c2981c\"";
    case RUSSET_STEP_METHOD:
    case RUSSET_STEP_INITIALIZE:
    case RUSSET_STEP_CXX_CONSTRUCT:
    case RUSSET_STEP_CXX_DESTRUCT: return "fillcolor=\"#dcebf7\", color=\"#4b83b0\"";
    case RUSSET_STEP_INSTANCE_SIZE:
    case RUSSET_STEP_HEAP_ALLOC:
    case RUSSET_STEP_CALLOC:
    case RUSSET_STEP_INIT_INSTANCE_ISA:
    case RUSSET_STEP_INIT_ISA:
    case RUSSET_STEP_HEAP_FREE: return "fillcolor=\"#e1f0dc\", color=\"#5d9450\"";
    case 0: // an exception
    case RUSSET_STEP_BAD_ALLOC_HANDLER: return "fillcolor=\"#fadcd9\", color=\"#c0443a\"";
    default: return "fillcolor=\"#f4f1ee\", color=\"#8d837b\"";
    }
}

static void put_box(FILE *file, const struct box *box, size_t number) {
    fprintf(file, "    step%zu [label=<", number);
    quote(file, QUOTE_DOT, *box->name ? box->name : " ");
    fprintf(file, ">, %s];\n", style_of(box->step));
    if (!box->begun) return;
    fprintf(file,
            "    start%zu [fontname=\"Helvetica\", fontcolor=white, fillcolor=\"#9c4a24\", color=\"#9c4a24\", label=<",
            number);
    for (size_t i = 0; i < box->classes.count; i++) {
        if (i) fputs("<br/>", file);
        quote(file, QUOTE_DOT, i == CLASSES_NAMED ? "and more" : *box->classes.items[i] ? box->classes.items[i] : " ");
    }
    fprintf(file, ">];\n    start%zu -> step%zu [label=" LABEL_START "×%s" LABEL_END "];\n", number, number,
            count_text(box->begun));
}

static void put_label_line(FILE *file, const char *text, bool bold) {
    if (bold) fputs("<b>", file);
    quote(file, QUOTE_DOT, text);
    fputs(bold ? "</b><br/>" : "<br/>", file);
}

// The runs that an arrow carries set its weight, so the main road is the straight one.
static void put_arrow(FILE *file, const struct arrow *arrow, uint64_t most) {
    double share = (double)arrow->count / (double)most;
    fprintf(file, "    step%zu -> step%zu [penwidth=%.1f, weight=%d, label=" LABEL_START, arrow->from, arrow->to,
            1 + share, 1 + (int)(9 * share));
    const char *times = text_format("×%s", count_text(arrow->count)), *reason = arrow->reason;
    const char *colon = strstr(reason, ": ");
    if (colon) {
        put_label_line(file, text_format("%.*s %s", (int)(colon - reason), reason, times), true);
        reason = colon + 2;
    } else {
        put_label_line(file, times, false);
    }
    // A method's name makes for a wide label, so it gets a line of its own.
    const char *method = strstr(reason, " +");
    if (method) put_label_line(file, text_format("%.*s", (int)(method - reason), reason), false);
    if (*reason) put_label_line(file, method ? method + 1 : reason, false);
    fputs(LABEL_END "];\n", file);
}

static void put_half(FILE *file, const struct chart *chart, bool of_death) {
    uint64_t most = 1;
    for (size_t i = 0; i < chart->arrow_count; i++)
        if (chart->arrows[i].count > most) most = chart->arrows[i].count;
    fprintf(file, "  subgraph cluster_%s {\n    label=\" %s\";\n    margin=14;\n", of_death ? "death" : "birth",
            of_death ? "Death" : "Birth");
    for (size_t i = 0; i < chart->box_count; i++)
        if (chart->boxes[i].of_death == of_death) put_box(file, &chart->boxes[i], i);
    for (size_t i = 0; i < chart->arrow_count; i++)
        if (chart->boxes[chart->arrows[i].from].of_death == of_death) put_arrow(file, &chart->arrows[i], most);
    fputs("  }\n", file);
}

void trace_write_dot(const struct trace_view *view, FILE *file) {
    struct chart *chart = allocated(calloc(1, sizeof *chart));
    size_t count = view->trace.route_count;
    struct route *routes =
        memcpy(allocated(calloc(count + 1, sizeof *routes)), view->trace.routes, count * sizeof *routes);
    qsort(routes, count, sizeof *routes, most_run_first);
    for (size_t i = 0; i < count; i++) add_route(chart, view, &routes[i]);

    fputs("digraph routes {\n"
          "  graph [fontname=\"Helvetica\", fontsize=15, fontcolor=\"#9c4a24\", color=\"#ddd5cd\", style=rounded, "
          "labeljust=l,\n"
          "         ranksep=0.12, nodesep=0.3, pad=0.15];\n"
          "  node [fontname=\"Courier\", fontsize=11, shape=box, style=\"filled,rounded\", height=0.3, "
          "margin=\"0.14,0.05\"];\n"
          "  edge [fontname=\"Helvetica\", fontsize=10, color=\"#6f665f\", fontcolor=\"#3d3733\", arrowsize=0.6];\n",
          file);
    put_half(file, chart, false);
    put_half(file, chart, true);

    struct words notes = {0};
    words_add_all(&notes, &view->notes);
    if (!chart->box_count) WORDS_ADD(&notes, "Nothing was made or freed.");
    if (chart->routes_left_out)
        WORDS_ADD(&notes, text_format("The %s rarest routes are left out; --class narrows the chart.",
                                      count_text(chart->routes_left_out)));
    if (notes.count) fputs("  fontsize=11;\n  label=<", file);
    for (size_t i = 0; i < notes.count; i++) {
        quote(file, QUOTE_DOT, notes.items[i]);
        fputs("<br align=\"left\"/>", file);
    }
    fputs(notes.count ? ">;\n}\n" : "}\n", file);
    free(routes);
    free(chart);
}
