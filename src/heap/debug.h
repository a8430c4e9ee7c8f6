// RUSSET_HEAP=debug: the same pages and lists, with every small block checked on its way out and back.
// heap.c comes here in place of thread_heap.h. The tuned paths are off in this mode, and know nothing of it.
#pragma once

#include <stddef.h>

// What a free block holds after its first word. As a pointer it is tagged, so a stale one is never followed.
enum { DEBUG_POISON = 0xdd };

void *debug_take(size_t size_class); // NULL when memory has run out
void debug_free(void *block);        // any address within a segment
void debug_walk(void (*visit)(void *block, size_t size, void *context), void *context);
