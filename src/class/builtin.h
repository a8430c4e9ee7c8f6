// The classes that the runtime defines itself: Protocol, and those of blocks.
//
// The runtime has no NSObject, so each starts as a root. When a class of that name is loaded, whoever's it is, they
// become its subclasses.
#pragma once

#include "class/class.h"

// Builds and registers a class in the given zeroed storage. With a Nil superclass it will adopt NSObject.
void builtin_define_locked(Class cls, Class meta, const char *name, Class superclass,
                           const struct compiled_method *methods, size_t method_count);

void builtin_adopt_locked(Class root);

id builtin_return_self(id self);

// Methods for instances that are never freed.
// clang-format off
#define BUILTIN_IMMORTAL_METHODS \
    {"retain", "@16@0:8", (IMP)builtin_return_self}, \
    {"release", "Vv16@0:8", (IMP)builtin_return_self}, \
    {"autorelease", "@16@0:8", (IMP)builtin_return_self}
// clang-format on
