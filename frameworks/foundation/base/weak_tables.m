// The runtime knows a weak slot by its address, so it must see every store to one. When Base replaces an entry of a
// hash or map table it stores directly, and the slot would be cleared when the old object died.
#include "remedies.h"

void base_NSMapInsert(NSMapTable *table, const void *key, const void *value);
void base_NSHashInsert(NSHashTable *table, const void *element);

// A table made with C callbacks is what Base calls legacy. It has no weak slots.
struct table_kind {
    Class cls;
    ptrdiff_t legacy_offset;
};

static struct table_kind maps, hashes;
static void (*base_add_object)(id, SEL, id);

static struct table_kind find_kind(const char *name) {
    Class cls = remedy_class(name);
    return (struct table_kind){cls, remedy_ivar_offset(cls, "legacy")};
}

static bool may_be_weak(id table, struct table_kind kind) {
    return table && object_getClass(table) == kind.cls && !IVAR(BOOL, table, kind.legacy_offset);
}

static void remove_equal(NSHashTable *table, id object) {
    if (!may_be_weak(table, hashes)) return;
    id old = [table member:object];
    if (old && old != object) [table removeObject:old];
}

void NSMapInsert(NSMapTable *table, const void *key, const void *value) {
    if (may_be_weak(table, maps))
        [table setObject:(id)value forKey:(id)key];
    else
        base_NSMapInsert(table, key, value);
}

void NSHashInsert(NSHashTable *table, const void *element) {
    remove_equal(table, (id)element);
    base_NSHashInsert(table, element);
}

static void add_object(NSHashTable *table, SEL selector, id object) {
    remove_equal(table, object);
    base_add_object(table, selector, object);
}

@implementation NSHashTable (RussetWeakSlots)

+ (void)load {
    maps = find_kind("NSConcreteMapTable");
    hashes = find_kind("NSConcreteHashTable");
    base_add_object = remedy_replace(hashes.cls, @selector(addObject:), add_object);
}

@end
