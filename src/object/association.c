// A value is retained or copied before the lock is taken, and released after it is let go: both may run user code.
#include "object/association.h"

#include "abi/messenger.h"
#include "base/lock.h"
#include "base/memory.h"
#include "class/realize.h"
#include "class/selector.h"
#include "class/tagged.h"
#include "dispatch/initialize.h"
#include "dispatch/lookup.h"
#include "refcount/handshake.h"
#include "refcount/isa_update.h"
#include "refcount/retain.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

enum { POLICY_OWNS = 1, POLICY_COPIES = 2, POLICY_ATOMIC = 0x300, POLICY_SYSTEM = _OBJC_ASSOCIATION_SYSTEM_OBJECT };

struct association {
    const void *key;
    id value;
    uintptr_t policy;
};

// Those of one object. Nearly always there are few, and a scan finds them; past that they get an index.
enum { SCANNED_AT_MOST = 8 };
struct associations {
    uint32_t count, capacity;
    struct table *index; // key -> position
    struct association entries[];
};

static struct table_stripe by_owner[LOCK_STRIPES];

static struct lock *lock_for(id owner) { return &locks.association_locks[lock_stripe(owner)]; }
static struct table *table_for(id owner) {
    lock_assert_held(lock_for(owner));
    return &by_owner[lock_stripe(owner)].table;
}

// Any value may be a key, NULL too, but none is the address of our own table.
static uintptr_t index_key(const void *key) { return (uintptr_t)key ^ (uintptr_t)by_owner; }

static ALWAYS_INLINE struct association *find(struct associations *list, const void *key) {
    if (!list) return NULL;
    if (slowpath(list->index)) {
        struct table_entry *entry = table_find(list->index, index_key(key));
        return entry ? &list->entries[entry->number] : NULL;
    }
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].key == key) return &list->entries[i];
    return NULL;
}

// For the tuned paths, which find only an owner's first association, and only at the table's first probe.
static ALWAYS_INLINE struct association *find_at_once_locked(id owner, const void *key) {
    struct table_entry *entry = table_find_at_home(table_for(owner), table_disguise(owner));
    if (slowpath(!entry)) return NULL;
    struct association *first = ((struct associations *)entry->pointer)->entries; // a list is never empty
    return fastpath(first->key == key) ? first : NULL;
}

static void index_entry(struct associations *list, size_t position) {
    if (list->index) table_insert(list->index, index_key(list->entries[position].key))->number = position;
}

// The list may move.
static struct associations *append(struct associations *list, struct association added) {
    struct associations header = list ? *list : (struct associations){0};
    if (header.count == header.capacity) {
        header.capacity = header.capacity ? 2 * header.capacity : 1;
        list = memory_resize(list, 1, sizeof *list + header.capacity * sizeof added);
        *list = header;
    }
    list->entries[list->count] = added;
    index_entry(list, list->count++);
    if (!list->index && list->count > SCANNED_AT_MOST) {
        list->index = memory_alloc(1, sizeof *list->index);
        for (size_t i = 0; i < list->count; i++) index_entry(list, i);
    }
    return list;
}

static void remove_entry(struct associations *list, struct association *entry) {
    if (list->index) table_remove(list->index, table_find(list->index, index_key(entry->key)));
    *entry = list->entries[--list->count];
    if (entry < list->entries + list->count) index_entry(list, (size_t)(entry - list->entries));
}

static void destroy(struct associations *list) {
    if (list->index) table_destroy(list->index);
    free(list->index);
    free(list);
}

static void let_go(const struct association *association) {
    if (association->policy & POLICY_OWNS) objc_release(association->value);
}

// Setting

static void add_locked(id owner, struct association added) {
    struct table_entry *entry = table_insert(table_for(owner), table_disguise(owner));
    entry->pointer = append(entry->pointer, added);
}

// Exchanges `*association` with the one of its key; a nil value removes. True if it is the owner's first.
static bool swap_locked(id owner, struct association *association) {
    struct table_entry *entry = table_find(table_for(owner), table_disguise(owner));
    struct associations *list = entry ? entry->pointer : NULL;
    struct association *found = find(list, association->key), given = *association;
    *association = found ? *found : (struct association){0};
    if (found && given.value) {
        *found = given;
    } else if (given.value) {
        // Under the lock, or another thread could add a second and then be told by the isa that there is none.
        if (!list && !is_tagged(owner)) isa_set_flag(owner, ISA_HAS_ASSOCIATIONS);
        add_locked(owner, given);
    } else if (list && found) {
        remove_entry(list, found);
        if (list->count > 0) return false;
        destroy(list);
        table_remove(table_for(owner), entry);
    }
    return !list && given.value;
}

static void note_first(id owner) {
    if (is_tagged(owner) || !isa_is_raw(isa_load(owner)) || has_default_rr(owner)) return;
    // An object that counts its own references in its own way may want to know.
    if (lookup_quietly(class_of(owner), SELECTOR(noteAssociatedObjects)))
        SEND(void, owner, SELECTOR(noteAssociatedObjects));
}

// For a value that has been retained or copied as its policy asks.
static NOINLINE void store(id owner, const void *key, id value, uintptr_t policy, bool locked) {
    struct association association = {key, value, policy};
    if (!locked) lock_acquire(lock_for(owner));
    bool first = swap_locked(owner, &association);
    lock_release(lock_for(owner));
    if (first) note_first(owner);
    let_go(&association);
}

static NOINLINE void set_slow(id object, const void *key, id value, uintptr_t policy) {
    if (slowpath(!object)) {
        if (value) fatal("objc_setAssociatedObject: cannot associate a %s with nil", object_getClassName(value));
        return;
    }
    Class cls = class_of(object);
    if (cls && slowpath(class_has(realize(cls), CLASS_FORBIDS_ASSOCIATIONS)))
        fatal("objc_setAssociatedObject: %p is a %s, whose class forbids associations; keep the value elsewhere",
              (void *)object, class_name(cls));

    if (policy & POLICY_OWNS) value = policy & POLICY_COPIES ? SEND(id, value, SELECTOR(copy)) : retain(value);
    store(object, key, value, policy, false);
}

static ALWAYS_INLINE bool is_known_to_allow_associations(id owner) {
    if (slowpath(!owner) || slowpath(is_tagged(owner))) return false;
    uint32_t flags = class_flags(isa_class(isa_load(owner)));
    return (flags & (CLASS_REALIZED | CLASS_FORBIDS_ASSOCIATIONS)) == CLASS_REALIZED;
}

// The tuned path replaces a value with one that is to be retained.
void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
    if (slowpath(!is_known_to_allow_associations(object)) || (policy & (POLICY_OWNS | POLICY_COPIES)) != POLICY_OWNS ||
        slowpath(!retain_try_privately(value))) {
        set_slow(object, key, value, policy);
        return;
    }
    struct lock *lock = lock_for(object);
    bool locked = lock_try_acquire_fast(lock);
    struct association *found = fastpath(locked) ? find_at_once_locked(object, key) : NULL;
    if (slowpath(!found)) {
        store(object, key, value, policy, locked);
        return;
    }
    id old = found->policy & POLICY_OWNS ? found->value : nil;
    found->value = value;
    found->policy = policy;
    lock_release(lock);
    release(old);
}

// Getting

// Retains an atomic association's value, unless its class must be initialized first. Entered with the owner's stripe
// held, and lets go of it.
static ALWAYS_INLINE struct association get_and_unlock(id owner, const void *key, Class *uninitialized) {
    struct lock *const held ON_SCOPE_EXIT(lock_scope_exit) = lock_for(owner);
    const struct association *found = find(table_get(table_for(owner), table_disguise(owner)), key);
    bool atomic = found && (found->policy & POLICY_ATOMIC);
    *uninitialized = atomic ? retain_would_initialize(found->value, *uninitialized) : Nil;
    if (atomic && !*uninitialized) retain(found->value);
    return found ? *found : (struct association){0};
}

static NOINLINE id get_slow(id owner, const void *key, bool locked, const void *caller) {
    if (!locked) lock_acquire(lock_for(owner));
    for (Class uninitialized = Nil;;) {
        struct association found = get_and_unlock(owner, key, &uninitialized);
        if (fastpath(!uninitialized))
            return found.policy & POLICY_ATOMIC ? handshake_return(found.value, caller) : found.value;
        initialize(uninitialized);
        lock_acquire(lock_for(owner));
    }
}

id objc_getAssociatedObject(id object, const void *key) {
    if (!object || (!is_tagged(object) && !isa_may_have_associations(isa_load(object)))) return nil;
    struct lock *lock = lock_for(object);
    if (slowpath(!lock_try_acquire_fast(lock))) return get_slow(object, key, false, CALLER);
    const struct association *found = find_at_once_locked(object, key);
    if (slowpath(!found)) return get_slow(object, key, true, CALLER);
    id value = found->value;
    bool atomic = found->policy & POLICY_ATOMIC;
    if (atomic && slowpath(!retain_try_privately(value))) return get_slow(object, key, true, CALLER);
    lock_release(lock);
    return atomic ? handshake_return_retained(value, CALLER) : value;
}

// Removing all

static struct associations *detach(id owner, bool spare_system) {
    HOLD(lock_for(owner));
    struct table_entry *entry = table_find(table_for(owner), table_disguise(owner));
    if (!entry) return NULL;
    struct associations *list = entry->pointer;
    table_remove(table_for(owner), entry);
    for (size_t i = 0; spare_system && i < list->count; i++)
        if (list->entries[i].policy & POLICY_SYSTEM) add_locked(owner, list->entries[i]);
    return list;
}

static void let_go_of_kind(const struct associations *list, uintptr_t system) {
    for (size_t i = 0; i < list->count; i++)
        if ((list->entries[i].policy & POLICY_SYSTEM) == system) let_go(&list->entries[i]);
}

void objc_removeAssociatedObjects(id object) {
    struct associations *list = object ? detach(object, true) : NULL;
    if (!list) return;
    let_go_of_kind(list, 0);
    destroy(list);
}

void association_remove_for_dispose(id object) {
    // A value's -dealloc may add another, which the next object at this address must not inherit.
    for (struct associations *list; (list = detach(object, false)); destroy(list)) {
        let_go_of_kind(list, 0);
        let_go_of_kind(list, POLICY_SYSTEM);
    }
}

// For the search for leaks

void association_visit_all(void (*visit)(const struct association_view *view, void *context), void *context) {
    for (size_t stripe = 0; stripe < LOCK_STRIPES; stripe++) {
        HOLD(&locks.association_locks[stripe]);
        TABLE_FOR_EACH(entry, &by_owner[stripe].table) {
            const struct associations *list = entry->pointer;
            for (const struct association *each = list->entries; each < list->entries + list->count; each++) {
                bool owned = each->policy & POLICY_OWNS;
                visit(&(struct association_view){table_undisguise(entry->key), each->value, each->key, owned, list},
                      context);
            }
        }
    }
}
