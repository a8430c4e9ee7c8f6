// The heap's invariants, as checks. Each one that fails is fatal, and says what it found.
#pragma once

#include <stddef.h>

// Checks the pool of unused pages, and this thread's pages, lists and counts. Returns how many blocks and pages that
// took a look at.
size_t verify_this_heap(void);

// That a free block's link leads to a block of the same page, and that its poison is whole.
void verify_free_block(const void *block);

// That nothing has written to a free block past its first word. Only the debug heap has poison to check.
void verify_poison(const void *block);
