#include "base/table.h"

#include "base/race.h"
#include "base/report.h"

#include <stdlib.h>

enum { SMALLEST = 4, NEVER_SHRINKS_BELOW = 32 };

static bool rebuild(struct table *table, size_t capacity) {
    struct table fresh = {calloc(capacity, sizeof(struct table_entry)), table->count, capacity};
    if (!fresh.entries) return false;
    race_note_allocation();
    TABLE_FOR_EACH(entry, table) { *table_probe(&fresh, entry->key) = *entry; }
    free(table->entries);
    *table = fresh;
    return true;
}

bool table_try_reserve(struct table *table, size_t more) {
    size_t capacity = table->capacity ? table->capacity : SMALLEST;
    while (4 * (table->count + more) > 3 * capacity) capacity *= 2;
    return capacity == table->capacity || rebuild(table, capacity);
}

void table_reserve(struct table *table, size_t more) {
    if (!table_try_reserve(table, more))
        fatal("out of memory: the runtime needs a table of %zu entries for its own records", table->count + more);
}

void table_remove(struct table *table, struct table_entry *entry) {
    size_t mask = table->capacity - 1, gap = (size_t)(entry - table->entries);
    for (size_t index = (gap + 1) & mask; table->entries[index].key; index = (index + 1) & mask) {
        // An entry may move back into the gap unless that would put it before its home.
        size_t from_home = (index - table_home(table, table->entries[index].key)) & mask;
        if (from_home < ((index - gap) & mask)) continue;
        table->entries[gap] = table->entries[index];
        gap = index;
    }
    table->entries[gap] = (struct table_entry){0};
    table->count--;
    // If there is no memory for the smaller table, the larger one still serves.
    if (table->capacity > NEVER_SHRINKS_BELOW && table->count < table->capacity / 16)
        rebuild(table, table->capacity / 4);
}

void table_destroy(struct table *table) {
    free(table->entries);
    *table = (struct table){0};
}

struct table_entry *table_next(const struct table *table, struct table_entry *previous) {
    for (size_t index = previous ? (size_t)(previous - table->entries) + 1 : 0; index < table->capacity; index++)
        if (table->entries[index].key) return &table->entries[index];
    return NULL;
}
