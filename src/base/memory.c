#include "base/memory.h"

#include "base/race.h"
#include "base/report.h"

#include <stdlib.h>
#include <string.h>

static void *checked(void *block, size_t count, size_t size) {
    if (!block) fatal("out of memory: the runtime needs %zu x %zu bytes for its own records", count, size);
    race_note_allocation();
    return block;
}

void *memory_alloc(size_t count, size_t size) { return checked(calloc(count, size), count, size); }

void *memory_alloc_lines(size_t size) {
    size = round_up(size, CACHE_LINE);
    return memset(checked(aligned_alloc(CACHE_LINE, size), 1, size), 0, size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    return checked(reallocarray(block, count, size), count, size);
}

char *memory_copy_string(const char *string) { return string ? checked(strdup(string), strlen(string) + 1, 1) : NULL; }
