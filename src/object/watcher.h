// A call upward: how the inspect layer hears of each object that the general path makes or frees.
// Whoever sets a watcher also moves the process to the general tier, since the tuned paths tell no one.
#pragma once

#include "base/hints.h"

#include <objc/objc.h>

struct watcher {
    void (*made)(id object, size_t size); // it has its isa, and no constructor has run

    // It is destroyed, and about to be freed. Returning true takes the memory over instead.
    bool (*freeing)(id object);
};

extern HIDDEN const struct watcher *_Atomic object_watcher;
