// A trace as it is to be shown, and the ways to show it.
#pragma once

#include "common/symbols.h"
#include "common/words.h"
#include "trace_reader.h"

#include <stdio.h>

struct trace_view {
    struct trace trace; // with only the routes that were asked for
    bool *shown;        // by node number: whether it is on one of them
    struct symbols *symbols;
    struct words notes; // sentences on what is missing, and how the program ended
};

// Keeps the routes of one class, or all for NULL.
struct trace_view trace_view_make(struct trace trace, const char *class_name);

static inline const char *view_text(const struct trace_view *view, uint32_t text) { return view->trace.texts + text; }

// Where a route was begun: "main (routes.m:28)". NULL if that is not known.
const char *view_site(const struct trace_view *view, const struct russet_trace_node *first);

// The class of the object that a route is about, which for a class cluster is not the one that was asked.
const char *view_class(const struct trace_view *view, const struct path *path);

// The node of a step on a path, or NULL.
const struct russet_trace_node *path_find(const struct path *path, int step);

bool path_made_an_object(const struct path *path);

void trace_write_summary(const struct trace_view *view, FILE *file);
void trace_write_text(const struct trace_view *view, FILE *file);
void trace_write_json(const struct trace_view *view, FILE *file);
void trace_write_dot(const struct trace_view *view, FILE *file);
