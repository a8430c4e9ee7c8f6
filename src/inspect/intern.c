#include "inspect/intern.h"

#include "base/memory.h"

#include <string.h>

struct copy {
    struct copy *next; // with the same hash
    size_t size;
    char bytes[];
};

static uintptr_t hash_of(const char *bytes, size_t size) {
    uintptr_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uintptr_t word;
        memcpy(&word, bytes + at, sizeof word);
        hash = (hash ^ word) * 0xff51afd7ed558ccdU;
        hash ^= hash >> 29;
    }
    return hash | (uintptr_t)1 << 63; // neither zero nor an address
}

const void *intern(struct table *copies, const void *bytes, size_t size) {
    struct table_entry *entry = table_insert(copies, hash_of(bytes, size));
    for (const struct copy *copy = entry->pointer; copy; copy = copy->next)
        if (copy->size == size && memcmp(copy->bytes, bytes, size) == 0) return copy->bytes;
    struct copy *copy = memory_alloc(1, sizeof *copy + size);
    *copy = (struct copy){entry->pointer, size};
    entry->pointer = copy;
    return memcpy(copy->bytes, bytes, size);
}
