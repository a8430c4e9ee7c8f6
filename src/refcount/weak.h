// Weak variables. Each holds its object's plain address, and is nil before that object's memory is freed.
#pragma once

#include <objc/objc.h>
#include <stdbool.h>

// Sets every weak variable that holds a dead object to nil.
void weak_clear(id object);

// Whether this is the address of a weak variable that holds the object.
bool weak_is_variable(id *slot, id object);
