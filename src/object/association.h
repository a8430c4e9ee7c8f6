// Associated objects: values attached to an object by key, in a table beside it.
#pragma once

#include <objc/objc.h>

// Removes them all, the system's own last.
void association_remove_for_dispose(id object);
