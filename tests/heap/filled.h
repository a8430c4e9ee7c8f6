// Blocks that are checked as they are made and freed.
#pragma once

#include "check.h"

#include "heap/heap.h"

// A live block's first word must look like no link.
static inline void *make_block(size_t size, unsigned char filling) {
    unsigned char *block = heap_alloc(size);
    CHECK(block && (uintptr_t)block % 16 == 0);
    CHECK(block[0] == 0 && memcmp(block, block + 1, size - 1) == 0);
    return memset(block, filling, size);
}

static inline void check_and_free(unsigned char *block, size_t size, unsigned char filling) {
    CHECK(block[0] == filling && memcmp(block, block + 1, size - 1) == 0);
    heap_free(block);
}
