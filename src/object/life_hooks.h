// A call upward: how the inspect layer hears of each object that the general path makes or frees.
// Whoever sets the hooks also moves the process to the general tier, since the tuned paths call neither.
#pragma once

#include "base/hints.h"

#include <objc/objc.h>

struct life_hooks {
    void (*made)(id object, size_t size); // it has its isa, and no constructor has run

    // It is destroyed, and about to be freed. Returning true takes the memory over instead.
    bool (*freeing)(id object);
};

extern HIDDEN const struct life_hooks *_Atomic life_hooks;
