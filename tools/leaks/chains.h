// What keeps the objects of a class alive.
#pragma once

#include "reach.h"

#include "inspect/records.h"

// Marks the graph, and writes each distinct chain that leads from a root to an object of the class or of a subclass.
void chains_write(struct graph *graph, const struct roots *roots, const char *class_name, struct records *records);
