// Blocks that come from calloc: those too large for a page, and all of them with RUSSET_HEAP=malloc.
// They are plain malloc blocks. A table beside them keeps their sizes, so that they too can be walked.
#pragma once

#include <stddef.h>

void *large_alloc(size_t size);       // zeroed; NULL when memory has run out
size_t large_size(const void *block); // 0 for any other address
void large_forget(const void *block); // any address
void large_walk(void (*visit)(void *block, size_t size, void *context), void *context);
