// test: white-box no-root once
// The hash tables, against a plain array.
#include "check.h"
#include "seeded.h"

#include "base/names.h"
#include "base/table.h"

enum { KEYS = 1500, STEPS = 60000, STEPS_BETWEEN_TURNS = 12000 };

static uintptr_t model[KEYS]; // 0 where a key is absent
static size_t model_count;

static void model_set(size_t index, uintptr_t value) {
    model_count += (value != 0) - (model[index] != 0);
    model[index] = value;
}

// By turns mostly insertions and only removals, so that a table grows and shrinks.
static bool should_insert(size_t step) { return step / STEPS_BETWEEN_TURNS % 2 == 0 && random_below(4); }

static void compare_whole_table(const struct table *table, const uintptr_t *keys) {
    size_t walked = 0;
    TABLE_FOR_EACH(entry, table) walked++;
    CHECK_EQ(walked, model_count);
    CHECK(!table_find(table, 0)); // though that is what an empty entry holds
    for (size_t i = 0; i < KEYS; i++) CHECK_EQ(table_get(table, keys[i]), model[i]);
}

static void exercise_table(const uintptr_t *keys, size_t steps) {
    struct table table = {0};
    for (size_t step = 0; step < steps; step++) {
        size_t index = random_below(KEYS);
        struct table_entry *entry = table_find(&table, keys[index]);
        CHECK_EQ(entry ? entry->number : 0, model[index]);
        if (should_insert(step)) {
            entry = table_insert(&table, keys[index]);
            CHECK_EQ(entry->number, model[index]);
            model_set(index, entry->number = 1 + step);
        } else if (entry) {
            table_remove(&table, entry);
            model_set(index, 0);
        }
        CHECK_EQ(table.count, model_count);
        CHECK(4 * table.count <= 3 * table.capacity && table.capacity <= 32 + 16 * table.count);
        if (step % 3000 == 0) compare_whole_table(&table, keys);
    }
    table_destroy(&table);
}

TEST(a_table_of_addresses_agrees_with_a_model) {
    seeded_begin();
    static uintptr_t keys[KEYS];
    for (size_t i = 0; i < KEYS; i++) keys[i] = table_disguise((void *)(0x7f0000000000 + 16 * i));
    exercise_table(keys, STEPS);
}

// Every key's home is among the last few entries at any size up to 256, so removals close gaps around the end.
TEST(a_table_whose_keys_crowd_its_end_agrees_with_a_model) {
    seeded_begin();
    static uintptr_t keys[KEYS];
    uintptr_t key = random_below(1000000);
    for (size_t i = 0; i < KEYS; keys[i++] = key)
        while (table_home(&(struct table){.capacity = 256}, ++key) < 252) continue;
    exercise_table(keys, 2 * STEPS_BETWEEN_TURNS);
}

TEST(names_agree_with_a_model) {
    seeded_begin();
    static char kept[KEYS][24]; // the first is the empty name
    for (size_t i = 1; i < KEYS; i++) snprintf(kept[i], sizeof kept[i], "%zu:%zx", i, random_below(1 << 20));

    static struct names names;
    for (size_t step = 0; step < STEPS; step++) {
        size_t index = random_below(KEYS);
        char copy[sizeof kept[0]];
        snprintf(copy, sizeof copy, "%s", kept[index]);
        CHECK_EQ(names_get(&names, copy), model[index]);
        if (should_insert(step)) {
            struct name_entry *entry = names_insert(&names, kept[index]);
            CHECK_EQ(entry->value, model[index]);
            entry->value = (void *)(1 + step);
            model_set(index, 1 + step);
        } else {
            names_remove(&names, copy);
            model_set(index, 0);
        }
        CHECK_EQ(names.count, model_count);
    }
}
