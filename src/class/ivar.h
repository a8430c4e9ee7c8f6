// Instance variables: where they lie, and who owns what they point to.
#pragma once

#include "class/class.h"

#include <objc/objc-internal.h>

size_t ivar_alignment(Ivar ivar);

// Moves a class's ivars up if its superclass has grown past where they begin.
void ivar_slide_locked(struct class_ro *ro, uint32_t superclass_size);

// Visits the offset of each word that the class itself, not its superclasses, declares as strong or as weak.
void ivar_visit_owned_words(Class cls, objc_ivar_memory_management_t ownership, void (*visit)(size_t offset, void *),
                            void *context);
// Whether one of those words starts within these bytes.
bool ivar_owns_word_within(Class cls, objc_ivar_memory_management_t ownership, size_t offset, size_t size);
