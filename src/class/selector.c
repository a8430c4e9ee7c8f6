#include "class/selector.h"

#include "abi/offsets.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/names.h"

#include <objc/objc-internal.h>
#include <string.h>

_Alignas(SLOT_SIZE) const char known_selectors[KNOWN_SELECTOR_COUNT][KNOWN_SELECTOR_SIZE] = {
#define X(word, name) name,
    KNOWN_SELECTORS(X)
#undef X
};

// Under selector_lock. A selector is never freed.
static struct names selectors;
static char *spare;
static size_t spare_size;

static char *copy_name(const char *name) {
    // Large, so that most programs have all their selectors in one run. What is not used is never touched.
    enum { CHUNK = 1 << 20 };
    size_t length = strlen(name), size = round_up(length + 1, SLOT_SIZE);
    if (size > spare_size) {
        spare_size = size > CHUNK ? size : CHUNK;
        spare = memory_alloc(1, spare_size);
    }
    char *copy = memcpy(spare, name, length + 1);
    spare += size;
    spare_size -= size;
    return copy;
}

static SEL register_locked(const char *name) {
    lock_assert_held(locks.selector_lock);
    struct name_entry *entry = names_insert(&selectors, name);
    if (!entry->value) entry->name = entry->value = copy_name(name);
    return entry->value;
}

void selector_start_up(void) {
    for (size_t i = 0; i < KNOWN_SELECTOR_COUNT; i++)
        names_insert(&selectors, known_selectors[i])->value = (void *)known_selectors[i];
}

void selector_register_all(void **names, size_t count) {
    HOLD(locks.selector_lock);
    for (size_t i = 0; i < count; i++) names[i] = register_locked(names[i]);
}

SEL sel_registerName(const char *name) {
    if (!name) return NULL;
    HOLD(locks.selector_lock);
    return register_locked(name);
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

SEL sel_lookUpByName(const char *name) {
    if (!name) return NULL;
    HOLD(locks.selector_lock);
    return names_get(&selectors, name);
}

const char *sel_getName(SEL selector) { return selector ? (const char *)selector : "<null selector>"; }

BOOL sel_isMapped(SEL selector) { return selector && sel_lookUpByName((const char *)selector) == selector; }

BOOL sel_isEqual(SEL first, SEL second) { return first == second; }
