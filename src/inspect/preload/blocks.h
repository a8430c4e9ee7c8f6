// The live malloc blocks. See ../preload.h for what each of these promises.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define EXPORT __attribute__((visibility("default")))

bool blocks_attach(void);
bool blocks_freeze(void);
void blocks_thaw(void);
void blocks_visit(void (*visit)(void *block, size_t size, void *context), void *context);
