// What the scanner must be told of Foundation and libdispatch, since their code is not compiled with ARC.
#pragma once

#include "graph.h"

// Sets HOLD_NONE for the words of a class's own ivars that are known to own nothing.
void foundation_note_unowned(Class cls, uint8_t *holds);

// Whether the class's malloc blocks point back at it, which makes no retain cycle.
bool foundation_is_linked_both_ways(Class cls);

// Before each search, while other threads still run.
void foundation_prepare(void);

// The count of a dispatch source that has not been cancelled, or 0 for any other node.
size_t foundation_source_retain_count(const struct node *node);

// A dispatch object is a malloc block that starts with a class. Gives that class, or Nil for any other node.
Class foundation_dispatch_class(const struct node *node);

// libdispatch lists a source's handlers while it is active, but drops them once the source is released. So if an ivar
// holds the source, they last only as long as that ivar's object. This marks the block that has them `is_private`.
void foundation_note_held_by_ivar(struct graph *graph, const struct node *node);
