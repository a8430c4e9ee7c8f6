// The live malloc blocks. This library stands in front of malloc to know them.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define EXPORT __attribute__((visibility("default")))

// False if the program has a malloc of its own.
bool blocks_attach(void);

// Between these, no other thread can be inside malloc. This thread's blocks come straight from the kernel, are not
// listed, and are all freed by the thaw. False if a signal has interrupted this thread inside malloc.
bool blocks_freeze(void);
void blocks_thaw(void);

// While frozen.
void blocks_visit(void (*visit)(void *block, size_t size, void *context), void *context);
