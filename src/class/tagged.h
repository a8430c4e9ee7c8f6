// Tagged pointers: values that carry their class in their low bits, and have no memory.
//
// The tables are indexed by the pointer's bits as they are, scrambled, so that the messenger need not unscramble.
#pragma once

#include "class/class.h"

// By the low four bits; and where that gives Nil, by the low twelve.
extern HIDDEN _Atomic(Class) tagged_basic_classes[TAGGED_BASIC_MASK + 1];
extern HIDDEN _Atomic(Class) tagged_extended_classes[TAGGED_EXTENDED_MASK + 1];

void tagged_start_up(void);

// Nil if no class has the tag.
static inline Class tagged_class(id object) {
    Class cls = tagged_basic_classes[(uintptr_t)object & TAGGED_BASIC_MASK];
    return cls ? cls : tagged_extended_classes[(uintptr_t)object & TAGGED_EXTENDED_MASK];
}

// The class of any object but nil.
static inline Class class_of(id object) {
    return slowpath(is_tagged(object)) ? tagged_class(object) : isa_class(isa_load(object));
}
