// Chains and cycles as a picture in SVG: a box for each step.
#pragma once

#include "findings.h"

#include <stdio.h>

// A tree from each root. Each chain ends in a box with its count and the class.
void diagram_write_chains(FILE *file, const char *title, struct findings *chains, const char *class_name);

// A row for each cycle, with an arrow back to its start.
void diagram_write_cycles(FILE *file, const char *title, struct findings *cycles);
