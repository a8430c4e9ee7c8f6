// The hash table behind the dictionaries and sets that are made here. NSMapTable would not do, as a key may be any
// word, even 0. A callback that lets go of a key or a value runs only when the table is whole again.
#ifndef RUSSET_CF_TABLE_H
#define RUSSET_CF_TABLE_H

#include "callbacks.h"

struct entry {
    size_t hash; // Never 0, except in an empty slot
    const void *key, *value;
};

struct table {
    struct callbacks keys, values;
    struct entry *slots;
    size_t count, capacity; // The capacity is 0 or a power of two
    unsigned long mutations;
    bool is_immutable;
};

// When a store acts. Replacing changes the value, and in a set, which has none, the key.
enum store { STORE_IF_ABSENT = 1, STORE_IF_PRESENT = 2, STORE_ALWAYS = 3, STORE_REPLACES_KEY = 4 };

// Foundation's methods may be asked about nil, which CFHash would not survive.
static inline bool may_be_key(const struct table *table, const void *key) { return key || table->keys.hash != CFHash; }

const struct entry *table_find(const struct table *table, const void *key);
void table_store(struct table *table, const void *key, const void *value, unsigned when);
void table_remove(struct table *table, const void *key);
void table_empty(struct table *table);
void table_destroy(struct table *table);
void table_copy(struct table *copy, const struct table *original, bool is_immutable);

// The entry at or after `*cursor`, which starts at 0 and is moved past it; or NULL.
const struct entry *table_next(const struct table *table, unsigned long *cursor);

#define FOR_EACH_ENTRY(name, table)                                                                                    \
    for (unsigned long cursor = 0, once = 1; once; once = 0)                                                           \
        for (const struct entry *name; (name = table_next(table, &cursor));)

// The bodies of Foundation's methods. An enumerator keeps the table's owner alive.
NSUInteger table_enumerate(struct table *table, NSFastEnumerationState *state, id *buffer, NSUInteger room);
NSEnumerator *table_enumerator(const struct table *table, id owner, bool gives_values);

#endif
