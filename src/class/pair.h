// Classes made at run time. A class and its metaclass are a pair.
#pragma once

#include "class/class.h"

// Fills in and realizes an empty pair, which has no name in the registry yet. It borrows `name`.
void pair_build_locked(Class cls, Class meta, const char *name, Class superclass);

// Whether objc_disposeClassPair may go ahead. Says why if not.
bool pair_may_dispose(Class cls);

// Whether the class has a metaclass of its own, as all but a duplicate do.
static inline bool pair_owns_meta(Class cls) { return class_info(class_meta(cls))->instance_class == cls; }

void pair_dispose(Class cls);
