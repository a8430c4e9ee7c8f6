// The table that leads from each weakly referenced object to the variables that hold it, here called slots.
// These run under the object's stripe of weak_locks, and never look at the object or at a slot.
#pragma once

#include <objc/objc.h>

void weak_table_add_locked(id object, id *slot);
void weak_table_remove_locked(id object, id *slot); // which need not be there
bool weak_table_contains_locked(id object, id *slot);

// Removes the object, and visits the slots that it had.
void weak_table_drain_locked(id object, void (*visit)(id *slot, id object));
