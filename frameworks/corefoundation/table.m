// Open addressing with linear probing, at most three quarters full.
#include "table.h"

// Addresses and small integers differ in few bits, so the hash is stirred. The top bit marks the slot as taken.
static size_t hash_of(const struct table *table, const void *key) {
    size_t hash = (table->keys.hash ? table->keys.hash(key) : (size_t)key) * 0x9E3779B97F4A7C15U;
    return (hash ^ hash >> 32) | (size_t)1 << 63;
}

static struct entry *find(const struct table *table, const void *key, size_t hash) {
    if (!table->count) return NULL;
    for (size_t mask = table->capacity - 1, i = hash & mask; table->slots[i].hash; i = (i + 1) & mask) {
        struct entry *entry = &table->slots[i];
        if (entry->hash == hash && callbacks_equal(&table->keys, entry->key, key)) return entry;
    }
    return NULL;
}

const struct entry *table_find(const struct table *table, const void *key) {
    return table->count ? find(table, key, hash_of(table, key)) : NULL;
}

static void place(struct table *table, struct entry entry) {
    size_t mask = table->capacity - 1, i = entry.hash & mask;
    while (table->slots[i].hash) i = (i + 1) & mask;
    table->slots[i] = entry;
}

static void resize(struct table *table, size_t capacity) {
    struct table old = *table;
    table->capacity = capacity;
    table->slots = memset(cf_resize(NULL, capacity, sizeof(struct entry)), 0, capacity * sizeof(struct entry));
    FOR_EACH_ENTRY(entry, &old) place(table, *entry);
    free(old.slots);
}

static void insert(struct table *table, size_t hash, const void *key, const void *value) {
    struct entry entry = {hash, callbacks_retain(&table->keys, key), callbacks_retain(&table->values, value)};
    if (4 * (table->count + 1) > 3 * table->capacity) resize(table, table->capacity ? 2 * table->capacity : 8);
    place(table, entry);
    table->count++;
}

static void require_mutable(const struct table *table) {
    if (table->is_immutable) cf_refuse_change("dictionary or set");
}

static void replace(const struct callbacks *callbacks, const void **slot, const void *value) {
    const void *old = *slot;
    *slot = callbacks_retain(callbacks, value);
    callbacks_release(callbacks, old);
}

void table_store(struct table *table, const void *key, const void *value, unsigned when) {
    require_mutable(table);
    size_t hash = hash_of(table, key);
    struct entry *entry = find(table, key, hash);
    if (!(when & (entry ? STORE_IF_PRESENT : STORE_IF_ABSENT))) return;
    table->mutations++;
    if (!entry) {
        insert(table, hash, key, value);
    } else if (when & STORE_REPLACES_KEY) {
        replace(&table->keys, &entry->key, key);
    } else {
        replace(&table->values, &entry->value, value);
    }
}

static void release_entry(const struct table *table, const struct entry *entry) {
    callbacks_release(&table->keys, entry->key);
    callbacks_release(&table->values, entry->value);
}

void table_remove(struct table *table, const void *key) {
    require_mutable(table);
    const struct entry *found = table_find(table, key);
    if (!found) return;
    struct entry old = *found, *slots = table->slots;

    // Each later entry of the run moves back into the hole, unless that would put it before its home.
    size_t mask = table->capacity - 1, hole = found - slots;
    for (size_t i = (hole + 1) & mask; slots[i].hash; i = (i + 1) & mask) {
        if (((i - slots[i].hash) & mask) < ((i - hole) & mask)) continue;
        slots[hole] = slots[i];
        hole = i;
    }
    slots[hole] = (struct entry){0};
    table->count--;
    table->mutations++;
    release_entry(table, &old);
}

void table_empty(struct table *table) {
    require_mutable(table);
    struct table old = *table;
    table->slots = NULL;
    table->count = table->capacity = 0;
    table->mutations++;
    FOR_EACH_ENTRY(entry, &old) release_entry(&old, entry);
    free(old.slots);
}

void table_destroy(struct table *table) {
    table->is_immutable = false;
    table_empty(table);
}

// The copy has its full size from the start: filling a smaller table in a larger one's order makes long runs.
void table_copy(struct table *copy, const struct table *original, bool is_immutable) {
    *copy = (struct table){.keys = original->keys, .values = original->values, .is_immutable = is_immutable};
    if (original->count) resize(copy, original->capacity);
    FOR_EACH_ENTRY(entry, original) insert(copy, entry->hash, entry->key, entry->value);
}

const struct entry *table_next(const struct table *table, unsigned long *cursor) {
    while (*cursor < table->capacity) {
        const struct entry *entry = &table->slots[(*cursor)++];
        if (entry->hash) return entry;
    }
    return NULL;
}

NSUInteger table_enumerate(struct table *table, NSFastEnumerationState *state, id *buffer, NSUInteger room) {
    state->mutationsPtr = &table->mutations;
    state->itemsPtr = buffer;
    NSUInteger count = 0;
    for (const struct entry *entry; count < room && (entry = table_next(table, &state->state));) {
        buffer[count++] = (id)entry->key;
    }
    return count;
}

@interface RussetCFTableEnumerator : NSEnumerator {
  @public
    const struct table *table;
    id owner;
    unsigned long cursor;
    bool gives_values;
}
@end

@implementation RussetCFTableEnumerator

- (id)nextObject {
    const struct entry *entry = table_next(table, &cursor);
    return entry ? (id)(gives_values ? entry->value : entry->key) : nil;
}

- (void)dealloc {
    [owner release];
    [super dealloc];
}

@end

NSEnumerator *table_enumerator(const struct table *table, id owner, bool gives_values) {
    RussetCFTableEnumerator *enumerator = [RussetCFTableEnumerator new];
    enumerator->table = table;
    enumerator->owner = [owner retain];
    enumerator->gives_values = gives_values;
    return [enumerator autorelease];
}
