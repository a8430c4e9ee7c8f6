// The runtime's half of `russet leaks`. As the program begins to end:
//
//   world.c    stops the other threads          reach.c    marks what globals, threads and pools lead to
//   graph.c    lists objects and malloc blocks  tangle.c   finds which of the rest own each other
//   edges.c    finds the references in them     cycles.c   spells out the cycles
#pragma once

// Has the leaks written to this file.
void leaks_report_to(const char *path);
