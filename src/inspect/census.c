#include "inspect/census.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/race.h"
#include "class/registry.h"
#include "heap/heap.h"
#include "inspect/ledger.h"
#include "inspect/zombie.h"
#include "language/block.h"

#include <russet/inspect.h>
#include <stdlib.h>

struct walk {
    void (*visit)(id object, Class cls, size_t size, void *context);
    void *context;
};

static bool is_class_locked(Class cls) { return cls && table_find(registry_realized_locked(), (uintptr_t)cls); }

// Another thread may be making or freeing the block, so its first word is an isa only if it names a class.
static void visit_block(void *block, size_t size, void *context) {
    const struct walk *walk = context;
    Class cls = isa_class(race_peek(block));
    if (is_class_locked(cls) && !zombie_is_class(cls)) walk->visit(block, cls, size, walk->context);
}

void census_walk(void (*visit)(id object, Class cls, size_t size, void *context), void *context) {
    HOLD(locks.runtime_lock);
    heap_walk(visit_block, &(struct walk){visit, context});
}

// Blocks are left out: one that was copied on the tuned path also dies on it, unheard.
static void adopt(id object, Class cls, size_t size, void *context) {
    (void)context;
    if (!block_is_heap_class(cls)) ledger_adopt(object, cls, size);
}

void russet_census_start(void) {
    if (ledger_open(false)) census_walk(adopt, NULL);
}

static struct russet_census_entry *entry_for(struct table *by_class, Class cls) {
    struct table_entry *entry = table_insert(by_class, (uintptr_t)cls);
    if (!entry->pointer) entry->pointer = memory_alloc(1, sizeof(struct russet_census_entry));
    ((struct russet_census_entry *)entry->pointer)->cls = cls;
    return entry->pointer;
}

static void count_object(id object, Class cls, size_t size, void *by_class) {
    (void)object;
    struct russet_census_entry *entry = entry_for(by_class, cls);
    entry->live++;
    entry->bytes += size;
}

static void add_tallies_locked(struct table *by_class) {
    for (const struct tally *tally = ledger_tallies(); tally; tally = tally->next) {
        if (!is_class_locked(tally->cls) || strcmp(class_name(tally->cls), tally->name) != 0) continue;
        struct russet_census_entry *entry = entry_for(by_class, tally->cls);
        entry->made = tally->made;
        entry->peak = tally->peak;
        entry->peak_bytes = tally->peak_bytes;
    }
}

static int compare_entries(const void *one, const void *other) {
    const struct russet_census_entry *a = one, *b = other;
    return a->bytes != b->bytes ? (a->bytes > b->bytes ? -1 : 1) : strcmp(class_name(a->cls), class_name(b->cls));
}

struct russet_census_entry *russet_census_copy(size_t *count) {
    struct table by_class = {0};
    HOLD(locks.runtime_lock); // throughout, so that no class is disposed of before its name is read
    heap_walk(visit_block, &(struct walk){count_object, &by_class});
    add_tallies_locked(&by_class);

    struct russet_census_entry *entries = memory_alloc(by_class.count + 1, sizeof *entries);
    size_t filled = 0;
    TABLE_FOR_EACH(entry, &by_class) {
        entries[filled++] = *(struct russet_census_entry *)entry->pointer;
        free(entry->pointer);
    }
    table_destroy(&by_class);
    qsort(entries, filled, sizeof *entries, compare_entries);
    if (count) *count = filled;
    return entries;
}
