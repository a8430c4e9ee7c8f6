// +initialize: once for each class, superclass first, before the class or an instance gets any other message.
#pragma once

#include "class/flags.h"

void initialize_slow(Class cls);

// Takes a class or a metaclass, realized or not. Returns when the class may be messaged on this thread, which from
// within its +initialize is before it counts as initialized.
static inline void initialize(Class cls) {
    if (slowpath(!class_has(cls, CLASS_INITIALIZED))) initialize_slow(cls);
}

void initialize_after_fork(bool parent_had_threads);
