// Which classes there are, and which name leads to which.
#pragma once

#include "class/class.h"

// Gives a class its name. If the name is taken, that is reported and its holder keeps it.
void registry_add_locked(Class cls);
void registry_remove_locked(Class cls);
void registry_reserve_locked(size_t more);
Class registry_find_locked(const char *name);

// The set of realized classes and metaclasses: the keys of this table. Only these can have instances.
const struct table *registry_realized_locked(void);
void registry_note_realized_locked(Class cls);
void registry_forget_realized_locked(Class cls);

// The compiled class that an unrealized class or metaclass stands for. Fatal if no image has it.
Class registry_compiled_class_locked(Class cls);
