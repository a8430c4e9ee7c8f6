#include "class/cache.h"

#include "abi/messenger.h"
#include "base/lock.h"
#include "base/memory.h"
#include "class/class.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 8, SPARE_SLOTS = 4, LARGEST_CAPACITY = 1 << 27 };

struct cache_table {
    struct cache_table *retired; // the table that this one replaced
    uint32_t capacity, occupied;
    size_t detours; // how far the entries lie from where their probes start, in all
    _Alignas(SLOT_SIZE) struct cache_slot slots[];
};

// Empty slots hold send_uncached too, for the message whose selector is NULL.
struct objc_cache {
    struct cache_slot slot;
};
struct objc_cache _objc_empty_cache = {{NULL, send_uncached}};

void cache_reset(Class cls) {
    atomic_init(&cls->cache, &_objc_empty_cache.slot);
    atomic_init(&cls->cache_mask, 0);
}

static struct cache_table *table_of(Class cls) {
    if (!atomic_load_explicit(&cls->cache_mask, memory_order_relaxed)) return NULL;
    return (struct cache_table *)atomic_load_explicit(&cls->cache, memory_order_relaxed) - 1;
}

static uint32_t mask_of(const struct cache_table *table) { return (table->capacity - 1) * SLOT_SIZE; }
static struct cache_slot *end_of(struct cache_table *table) { return table->slots + table->capacity + SPARE_SLOTS; }

// ThreadSanitizer cannot see the messenger, and so would not know that a hit comes after +initialize, or after the
// making of the method. Under it a selector is stored askew, where only cache_find will find it.
static SEL key_for(SEL selector) { return (SEL)((uintptr_t)selector + options.thread_sanitizer); }
static SEL selector_in(const struct cache_slot *slot) {
    return (SEL)((uintptr_t)slot->selector - options.thread_sanitizer);
}

// The selector's slot, or else an empty one, in which case `found` is false.
static struct cache_slot *probe(struct cache_slot *slots, uint32_t mask, SEL selector, bool *found) {
    for (struct cache_slot *slot = slots + ((uintptr_t)selector & mask) / SLOT_SIZE;; slot++) {
        // Pairs with the store in fill: whoever sees the selector sees the IMP.
        SEL held = atomic_load_explicit(&slot->selector, memory_order_acquire);
        *found = held;
        if (!held || held == key_for(selector)) return slot;
    }
}

IMP cache_find(Class cls, SEL selector) {
    // The mask first: an old mask with a new table only misses, while the reverse would overrun.
    uint32_t mask = atomic_load_explicit(&cls->cache_mask, memory_order_acquire);
    bool found;
    struct cache_slot *slot = probe(atomic_load_explicit(&cls->cache, memory_order_acquire), mask, selector, &found);
    IMP imp = found ? atomic_load_explicit(&slot->imp, memory_order_acquire) : NULL;
    race_acquire(&cls->cache);
    return imp == send_uncached ? NULL : imp;
}

// A detour is a mispredicted branch, which costs several sends. So a table with many grows early, within reason.
static bool is_crowded(const struct cache_table *table) {
    bool many_detours = table->detours > 2 + table->occupied / 16;
    return (many_detours ? 8 : 2) * table->occupied >= table->capacity;
}

// False when there is no slot for the selector, or with `fussy`, when a larger table is due.
static bool fill(struct cache_table *table, SEL selector, IMP imp, bool fussy) {
    bool found;
    struct cache_slot *slot = probe(table->slots, mask_of(table), selector, &found);
    if (!found) {
        if (slot + 1 == end_of(table) || (fussy && is_crowded(table))) return false;
        table->occupied++;
        table->detours += (size_t)(slot - table->slots) - ((uintptr_t)selector & mask_of(table)) / SLOT_SIZE;
    }
    atomic_store_explicit(&slot->imp, imp, memory_order_release);
    atomic_store_explicit(&slot->selector, key_for(selector), memory_order_release);
    return true;
}

static struct cache_table *grow(Class cls, struct cache_table *old) {
    uint32_t capacity = old ? 2 * old->capacity : FIRST_CAPACITY;
    if (capacity > LARGEST_CAPACITY) return NULL;
    struct cache_table *table = malloc(sizeof *table + ((size_t)capacity + SPARE_SLOTS) * SLOT_SIZE);
    if (!table) return NULL;
    *table = (struct cache_table){.retired = old, .capacity = capacity};
    class_info(cls)->cache_memory = table;
    for (struct cache_slot *slot = table->slots; slot < end_of(table); slot++) *slot = _objc_empty_cache.slot;
    if (old)
        for (struct cache_slot *slot = old->slots; slot < end_of(old); slot++)
            if (slot->imp != send_uncached) fill(table, selector_in(slot), slot->imp, false);

    atomic_store_explicit(&cls->cache, table->slots, memory_order_release);
    atomic_store_explicit(&cls->cache_mask, mask_of(table), memory_order_release);
    return table;
}

void cache_insert_locked(Class cls, SEL selector, IMP imp) {
    lock_assert_held(locks.runtime_lock);
    race_release(&cls->cache);
    struct cache_table *table = table_of(cls);
    if (table && fill(table, selector, imp, true)) return;
    // Without memory the method just stays uncached.
    table = grow(cls, table);
    if (table) fill(table, selector, imp, false);
}

void cache_flush_locked(Class cls, SEL selector) {
    lock_assert_held(locks.runtime_lock);
    struct cache_table *table = table_of(cls);
    if (!table) return;
    bool found;
    struct cache_slot *first = selector ? probe(table->slots, mask_of(table), selector, &found) : table->slots;
    struct cache_slot *end = selector ? first + 1 : end_of(table);
    for (struct cache_slot *slot = first; slot < end; slot++)
        atomic_store_explicit(&slot->imp, send_uncached, memory_order_relaxed);
}

void cache_destroy_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    for (struct cache_table *table = table_of(cls), *next; table; table = next) {
        next = table->retired;
        free(table);
    }
    cache_reset(cls);
}

objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount) {
    HOLD(locks.runtime_lock);
    struct cache_table *table = cls ? table_of(cls) : NULL;
    objc_imp_cache_entry *copy = NULL;
    int count = 0;
    if (table)
        for (struct cache_slot *slot = table->slots; slot < end_of(table); slot++) {
            if (slot->imp == send_uncached) continue;
            if (!copy) copy = memory_alloc(table->occupied + 1, sizeof *copy);
            copy[count++] = (objc_imp_cache_entry){selector_in(slot), slot->imp};
        }
    if (outCount) *outCount = count;
    return copy;
}
