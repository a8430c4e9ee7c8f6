#include "class/category.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/change.h"
#include "class/flags.h"
#include "class/method.h"
#include "class/property.h"
#include "class/protocol.h"

#include <stdlib.h>

static struct table waiting; // class -> vector of categories, under runtime_lock

static void print_replaced(Category category, Class cls, const struct entry_list *methods) {
    for (size_t i = 0; i < entry_count(methods); i++) {
        const char *name = ((const struct compiled_method *)entry_at(methods, i))->name;
        if (method_find_own_locked(cls, sel_registerName(name)))
            report("REPLACED: the category %s hides %c[%s %s]", category->name, class_sign(cls), class_name(cls), name);
    }
}

static void attach_side(Category category, Class cls, const struct entry_list *methods,
                        const struct entry_list *properties) {
    if (options.print_replaced_methods) print_replaced(category, cls, methods);
    class_info(cls)->overridden_later |=
        method_attach_list_locked(cls, methods) & ~flags_groups_marked_in(cls, methods);
    property_attach_list_locked(cls, properties);
    protocol_attach_list_locked(cls, category->protocols);
}

static void attach(Category category) {
    Class cls = category->cls;
    if (options.print_class_setup) report("CLASS: %s gains its category %s", class_name(cls), category->name);
    vector_push(&class_info(cls)->categories, category);
    attach_side(category, cls, category->instance_methods, category->instance_properties);
    attach_side(category, class_meta(cls), category->class_methods, category->class_properties);
}

static void notice_methods(Class cls, const struct entry_list *methods) {
    for (size_t i = 0; i < entry_count(methods); i++)
        change_notice_locked(cls, sel_registerName(((const struct compiled_method *)entry_at(methods, i))->name));
}

void category_add_locked(Category category) {
    lock_assert_held(locks.runtime_lock);
    if (class_is_realized(category->cls)) {
        attach(category);
        notice_methods(category->cls, category->instance_methods);
        notice_methods(class_meta(category->cls), category->class_methods);
        return;
    }
    struct table_entry *entry = table_insert(&waiting, (uintptr_t)category->cls);
    if (!entry->pointer) entry->pointer = memory_alloc(1, sizeof(struct vector));
    vector_push(entry->pointer, category);
}

void category_attach_waiting_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    struct table_entry *entry = table_find(&waiting, (uintptr_t)cls);
    if (!entry) return;
    struct vector *categories = entry->pointer;
    table_remove(&waiting, entry);
    for (size_t i = 0; i < categories->count; i++) attach(categories->items[i]);
    vector_destroy(categories);
    free(categories);
}
