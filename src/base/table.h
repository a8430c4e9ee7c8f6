// A hash table from one word to another. All zeroes is an empty table. The caller does the locking.
//
// Open addressing with linear probing. Removal closes the gap, so there are no tombstones, and the table shrinks as it
// empties. Any insertion or removal invalidates pointers to entries.
#pragma once

#include "base/hints.h"

#include <stdbool.h>
#include <stdint.h>

struct table_entry {
    uintptr_t key; // 0 marks an empty entry, and is no key
    union {
        uintptr_t number;
        void *pointer;
    };
};

struct table {
    struct table_entry *entries;
    size_t count, capacity; // the capacity is 0 or a power of two
};

// The key for an address that the table must not keep alive in the eyes of a leak checker.
static inline uintptr_t table_disguise(const void *address) { return ~(uintptr_t)address; }
static inline void *table_undisguise(uintptr_t key) { return (void *)~key; }

static inline size_t table_home(const struct table *table, uintptr_t key) {
    return (size_t)((key * 0x9e3779b97f4a7c15U) >> 32) & (table->capacity - 1);
}

// The key's entry, or the empty one where it would go.
static inline struct table_entry *table_probe(const struct table *table, uintptr_t key) {
    size_t index = table_home(table, key);
    while (table->entries[index].key != key && table->entries[index].key) index = (index + 1) & (table->capacity - 1);
    return &table->entries[index];
}

static inline struct table_entry *table_find(const struct table *table, uintptr_t key) {
    if (!table->count) return NULL;
    struct table_entry *entry = table_probe(table, key);
    return entry->key ? entry : NULL;
}

// The first probe alone, for a hot path. NULL does not mean that the key is absent. The key must not be 0.
static inline struct table_entry *table_find_at_home(const struct table *table, uintptr_t key) {
    if (slowpath(!table->count)) return NULL;
    struct table_entry *entry = &table->entries[table_home(table, key)];
    return fastpath(entry->key == key) ? entry : NULL;
}

static inline void *table_get(const struct table *table, uintptr_t key) {
    struct table_entry *entry = table_find(table, key);
    return entry ? entry->pointer : NULL;
}

// Makes room for `more` insertions. False when memory has run out.
bool table_try_reserve(struct table *table, size_t more);
void table_reserve(struct table *table, size_t more);

// The key's entry. A new one has the value 0.
static inline struct table_entry *table_insert(struct table *table, uintptr_t key) {
    if (slowpath(4 * (table->count + 1) > 3 * table->capacity)) table_reserve(table, 1);
    struct table_entry *entry = table_probe(table, key);
    table->count += !entry->key;
    entry->key = key;
    return entry;
}

void table_remove(struct table *table, struct table_entry *entry);
void table_destroy(struct table *table);

// The entry after `previous`, or the first one for NULL.
struct table_entry *table_next(const struct table *table, struct table_entry *previous);

// NOLINTNEXTLINE(bugprone-macro-parentheses): `entry` is a name to declare
#define TABLE_FOR_EACH(entry, table) for (struct table_entry *entry = NULL; (entry = table_next(table, entry));)

// One of the tables that a striped lock guards, on a cache line of its own.
struct table_stripe {
    _Alignas(CACHE_LINE) struct table table;
};
