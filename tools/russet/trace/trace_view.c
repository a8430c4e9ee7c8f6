#include "trace_view.h"

#include "common/quoting.h"
#include "common/support.h"

#include <russet/trace.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

const struct russet_trace_node *path_find(const struct path *path, int step) {
    for (size_t i = 0; i < path->length; i++)
        if (path->nodes[i]->kind == RUSSET_NODE_STEP && path->nodes[i]->step == step) return path->nodes[i];
    return NULL;
}

bool path_made_an_object(const struct path *path) {
    return path_find(path, RUSSET_STEP_INIT_INSTANCE_ISA) || path_find(path, RUSSET_STEP_INIT_ISA);
}

const char *view_class(const struct trace_view *view, const struct path *path) {
    const struct russet_trace_node *made = path_find(path, RUSSET_STEP_INSTANCE_SIZE);
    return view_text(view, (made ? made : path->nodes[0])->class_name);
}

// Neither the runtime nor the dynamic linker is a place that the reader could go and look at.
static bool is_worth_naming(const struct place *place) {
    return !place->in_runtime && !(place->module && text_after(basename(place->module), "ld-linux"));
}

// Where the C++ library's code was inlined, the program's line that it was inlined at.
static const struct place *own_call(const struct trace_view *view, uint64_t return_address) {
    const struct place *place = symbols_find_call(view->symbols, return_address);
    while (place_is_in_cxx_library(place) && place->inlined_at) place = place->inlined_at;
    return place;
}

const char *view_site(const struct trace_view *view, const struct russet_trace_node *first) {
    const struct place *caller = first->caller ? own_call(view, first->caller) : NULL;
    const struct place *origin = first->origin ? own_call(view, first->origin) : NULL;
    if (!caller || !is_worth_naming(caller)) return origin ? place_text(origin) : NULL;
    if (!origin || origin == caller) return place_text(caller);
    return text_format("%s, under %s", place_text(caller), place_text(origin));
}

// One line may hold many calls, as where a scope ends and releases its variables. Their routes read the same.

struct known_route {
    uint64_t hash;
    size_t index;
};

static uint64_t hash_text(uint64_t hash, const char *text, const char *until) {
    const char *end = until ? strstr(text, until) : NULL;
    for (; *text && text != end; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return (hash ^ 0x100) * 0x100000001b3U;
}

// Of all that a reader sees of a route, short of addresses.
static uint64_t hash_route(const struct trace_view *view, const struct route *route, const struct path *path) {
    uint64_t hash = route->unfinished;
    for (size_t i = 0; i < path->length; i++) {
        const struct russet_trace_node *node = path->nodes[i];
        const char *site = view_site(view, node);
        hash = hash_text(hash + ((uint64_t)node->flags << 32 | (uint64_t)node->depth << 8 | node->kind),
                         site ? site : "", NULL);
        hash = hash_text(hash, view_text(view, node->class_name), NULL);
        hash = hash_text(hash, view_text(view, node->name), NULL);
        hash = hash_text(hash, view_text(view, node->detail), "0x");
    }
    return hash;
}

static int compare_hashes(const void *one, const void *other) {
    const struct known_route *a = one, *b = other;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

static void keep_route(struct trace_view *view, void **known, struct route route, const struct path *path) {
    struct known_route *fresh = allocated(malloc(sizeof *fresh));
    *fresh = (struct known_route){hash_route(view, &route, path), view->trace.route_count};
    struct known_route *found = *(struct known_route **)allocated(tsearch(fresh, known, compare_hashes));
    if (found == fresh) {
        view->trace.routes[view->trace.route_count++] = route;
    } else {
        view->trace.routes[found->index].count += route.count;
        free(fresh);
    }
    for (size_t i = 0; i < path->length; i++) view->shown[path->nodes[i] - view->trace.nodes + 1] = true;
}

static bool is_wanted(const struct trace_view *view, const struct path *path, const char *class_name) {
    if (!class_name) return path->length > 1 || !(path->nodes[0]->flags & RUSSET_NODE_INCIDENTAL);
    return text_equals(class_name, view_class(view, path)) ||
           text_equals(class_name, view_text(view, path->nodes[0]->class_name));
}

static void add_notes(struct trace_view *view) {
    const struct russet_trace_header *header = view->trace.header;
    if (header->dropped_steps) {
        WORDS_ADD(&view->notes,
                  text_format("Dropped %s steps: a trace keeps %s different ones, and %d of any one route.",
                              count_text(header->dropped_steps), count_text(RUSSET_TRACE_MAX_NODES),
                              RUSSET_TRACE_MAX_ROUTE_LENGTH));
    }
    if (header->forks) {
        WORDS_ADD(&view->notes, text_format("%s forked %s not traced.", count_text(header->forks),
                                            header->forks == 1 ? "child was" : "children were"));
    }
}

struct trace_view trace_view_make(struct trace trace, const char *class_name) {
    struct trace_view view = {.trace = trace,
                              .shown = allocated(calloc(trace.header->nodes.count + 1, sizeof(bool))),
                              .symbols = symbols_create()};
    for (size_t i = 0; i < trace.header->modules.count; i++)
        symbols_add_module(view.symbols, trace.texts + trace.modules[i].path, trace.modules[i].bias);

    void *known = NULL;
    view.trace.route_count = 0;
    for (size_t i = 0; i < trace.route_count; i++) {
        struct path path = trace_path(&trace, trace.routes[i].last);
        if (is_wanted(&view, &path, class_name)) keep_route(&view, &known, trace.routes[i], &path);
    }
    tdestroy(known, free);
    add_notes(&view);
    return view;
}
