#include "class/property.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/attributes.h"
#include "class/realize.h"

#include <string.h>

void property_attach_list_locked(Class cls, const struct entry_list *list) {
    lock_assert_held(locks.runtime_lock);
    for (size_t i = entry_count(list); i-- > 0;) vector_push(&class_info(cls)->properties, entry_at(list, i));
}

static objc_property_t find_own(Class cls, const char *name) {
    lock_assert_held(locks.runtime_lock);
    const struct vector *properties = &class_info(cls)->properties;
    for (size_t i = properties->count; i-- > 0;) {
        objc_property_t property = properties->items[i];
        if (strcmp(property->name, name) == 0) return property;
    }
    return NULL;
}

static objc_property_t find(Class cls, const char *name) {
    objc_property_t property = NULL;
    for (cls = realize_locked(cls); cls && !property; cls = class_super(cls)) property = find_own(cls, name);
    return property;
}

static objc_property_t add(Class cls, const char *name) {
    objc_property_t property = class_own_locked(cls, memory_alloc(1, sizeof *property));
    property->name = class_own_locked(cls, memory_copy_string(name));
    vector_push(&class_info(cls)->properties, property);
    return property;
}

// A class from objc_duplicateClass shares its original's property records, and must copy them before it changes one.
static void stop_borrowing(Class cls) {
    struct class_info *info = class_info(cls);
    while (info->borrowed_properties) {
        void **item = &info->properties.items[--info->borrowed_properties];
        objc_property_t copy = class_own_locked(cls, memory_alloc(1, sizeof *copy));
        *copy = *(objc_property_t)*item;
        *item = copy;
    }
}

objc_property_t class_getProperty(Class cls, const char *name) {
    if (!cls || !name) return NULL;
    HOLD(locks.runtime_lock);
    return find(cls, name);
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount) {
    HOLD(locks.runtime_lock);
    return vector_copy_out_reversed(cls ? &class_info(realize_locked(cls))->properties : &(struct vector){0}, outCount);
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned attributeCount) {
    if (!cls || !name) return NO;
    HOLD(locks.runtime_lock);
    if (find(cls, name)) return NO;
    add(cls, name)->attributes = class_own_locked(cls, attributes_encode(attributes, attributeCount));
    return YES;
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned attributeCount) {
    if (!cls || !name) return;
    HOLD(locks.runtime_lock);
    stop_borrowing(realize_locked(cls));
    objc_property_t property = find_own(cls, name);
    if (!property) property = add(cls, name);
    // The old string stays, since property_getAttributes has lent it out. A class that is never freed lists it too, or
    // a leak checker would report it.
    if (!class_info(cls)->made_at_run_time) vector_push(&class_info(cls)->owned_memory, (void *)property->attributes);
    property->attributes = class_own_locked(cls, attributes_encode(attributes, attributeCount));
}

const char *property_getName(objc_property_t property) { return property ? property->name : NULL; }

const char *property_getAttributes(objc_property_t property) { return property ? property->attributes : NULL; }
