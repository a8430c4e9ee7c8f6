// A map from names to pointers. All zeroes is an empty map. It borrows the names, and the caller does the locking.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct name_entry {
    const char *name;
    void *value;
};

struct names {
    struct name_entry *entries;
    uint32_t *hashes; // beside the entries, so that a probe seldom touches a name; 0 marks an empty place
    size_t count, capacity;
};

void *names_get(const struct names *names, const char *name);

// The name's entry, valid until the map next changes. A new one has a NULL value. The caller may swap the name for
// an equal one that lasts longer.
struct name_entry *names_insert(struct names *names, const char *name);

void names_remove(struct names *names, const char *name);
void names_reserve(struct names *names, size_t more);
void names_destroy(struct names *names);
