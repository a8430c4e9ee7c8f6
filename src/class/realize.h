// Realizing: making a compiled class ready for use, the first time that anything needs more than its name.
#pragma once

#include "base/hints.h"
#include "class/flags.h"

// These take a class or a metaclass, realize both and their ancestors, and return their argument.
Class realize_locked(Class cls);
Class realize_slow(Class cls);

static inline Class realize(Class cls) { return fastpath(class_has(cls, CLASS_REALIZED)) ? cls : realize_slow(cls); }

// Realizes a pair whose `data` words point at their class_ro, and whose isa and superclass words are set.
void realize_pair_locked(Class cls, Class meta);

// Realizes one class whose superclass is realized. `meta_of` is the class that a metaclass describes, otherwise Nil.
void realize_one_locked(Class cls, const struct class_ro *ro, Class meta_of);
