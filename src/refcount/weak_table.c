// An object's entry is its one slot, or else points to a set of them. Every address is disguised, which sets its top
// bit, and so tells a slot from a set.
#include "refcount/weak_table.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/table.h"

#include <stdlib.h>

// A parent with a handful of children is the usual case, and takes one small allocation.
struct slot_set {
    uintptr_t few[6]; // 0 marks a free place
    struct table more;
};

static struct table_stripe by_object[LOCK_STRIPES];

static struct table *table_for(id object) {
    lock_assert_held(&locks.weak_locks[lock_stripe(object)]);
    return &by_object[lock_stripe(object)].table;
}

static struct slot_set *set_of(const struct table_entry *entry) {
    return (intptr_t)entry->number > 0 ? entry->pointer : NULL;
}

static uintptr_t *find_among_few(struct slot_set *set, uintptr_t key) {
    for (size_t i = 0; i < COUNT_OF(set->few); i++)
        if (set->few[i] == key) return &set->few[i];
    return NULL;
}

static bool contains(const struct table_entry *entry, uintptr_t key) {
    struct slot_set *set = set_of(entry);
    return set ? find_among_few(set, key) || table_find(&set->more, key) : entry->number == key;
}

static bool is_empty(const struct slot_set *set) {
    uintptr_t any = set->more.count;
    for (size_t i = 0; i < COUNT_OF(set->few); i++) any |= set->few[i];
    return !any;
}

static void remove_object(id object, struct table_entry *entry) {
    struct slot_set *set = set_of(entry);
    table_remove(table_for(object), entry);
    if (!set) return;
    table_destroy(&set->more);
    free(set);
}

void weak_table_add_locked(id object, id *slot) {
    struct table_entry *entry = table_insert(table_for(object), table_disguise(object));
    uintptr_t key = table_disguise(slot);
    if (!entry->number) entry->number = key;
    if (contains(entry, key)) return;

    struct slot_set *set = set_of(entry);
    if (!set) {
        set = memory_resize(NULL, 1, sizeof *set); // glibc's calloc bypasses its thread cache
        *set = (struct slot_set){.few = {entry->number}};
        entry->pointer = set;
    }
    uintptr_t *place = find_among_few(set, 0);
    if (place)
        *place = key;
    else
        table_insert(&set->more, key);
}

// True if that leaves the set empty.
static bool remove_from_set(struct slot_set *set, uintptr_t key) {
    uintptr_t *place = find_among_few(set, key);
    struct table_entry *member = place ? NULL : table_find(&set->more, key);
    if (place) *place = 0;
    if (member) table_remove(&set->more, member);
    return is_empty(set);
}

void weak_table_remove_locked(id object, id *slot) {
    struct table_entry *entry = table_find(table_for(object), table_disguise(object));
    if (!entry) return;
    uintptr_t key = table_disguise(slot);
    if (set_of(entry) ? remove_from_set(set_of(entry), key) : entry->number == key) remove_object(object, entry);
}

bool weak_table_contains_locked(id object, id *slot) {
    const struct table_entry *entry = table_find(table_for(object), table_disguise(object));
    return entry && contains(entry, table_disguise(slot));
}

void weak_table_drain_locked(id object, void (*visit)(id *slot, id object)) {
    struct table_entry *entry = table_find(table_for(object), table_disguise(object));
    if (!entry) return;
    const struct slot_set *set = set_of(entry);
    if (set) {
        for (size_t i = 0; i < COUNT_OF(set->few); i++)
            if (set->few[i]) visit(table_undisguise(set->few[i]), object);
        TABLE_FOR_EACH(member, &set->more) visit(table_undisguise(member->key), object);
    } else {
        visit(table_undisguise(entry->number), object);
    }
    remove_object(object, entry);
}
