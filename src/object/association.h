// Associated objects: values attached to an object by key, in a table beside it.
#pragma once

#include <objc/objc.h>
#include <stdbool.h>

// Removes them all, the system's own last.
void association_remove_for_dispose(id object);

struct association_view {
    id owner, value;
    const void *key;
    bool owned;
    const void *storage; // the malloc block in which the runtime keeps it
};

// Visits every association in the process, under the lock of its owner.
void association_visit_all(void (*visit)(const struct association_view *view, void *context), void *context);
