// For tests that memory stays level.
#pragma once

#include <malloc.h>

// What the process has from malloc, large blocks included.
static inline size_t bytes_in_use(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }
