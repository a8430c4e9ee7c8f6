// The way back: what follows the last -dealloc.
#pragma once

#include <objc/objc.h>

// Runs the destructors of ivars, from this class up. Under ARC these also release the strong ivars.
void object_cxxDestructFromClass(id object, Class cls);

// Removes the object's associations, clears its weak variables, and forgets its side count.
void dispose_side_records(id object);

// Frees a destroyed object, unless the life hooks keep it. Says whether it was freed.
bool dispose_memory(id object);

// The same, and a trace shows it. Blocks are no part of a trace.
void dispose_instance_memory(id object, size_t size);
