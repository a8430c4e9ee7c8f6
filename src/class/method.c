#include "class/method.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/change.h"
#include "class/flags.h"
#include "class/realize.h"

#include <objc/objc-internal.h>
#include <string.h>

Method method_find_own_locked(Class cls, SEL name) {
    lock_assert_held(locks.runtime_lock);
    return table_get(&class_info(cls)->method_by_name, (uintptr_t)name);
}

Method method_find_locked(Class cls, SEL name) {
    Method method = NULL;
    for (size_t steps = 0; cls && !method; cls = class_climb_locked(cls, &steps))
        method = method_find_own_locked(cls, name);
    return method;
}

Method method_find(Class cls, SEL name) {
    HOLD(locks.runtime_lock);
    return method_find_locked(cls, name);
}

IMP method_compiled_imp(const struct entry_list *list, SEL name) {
    for (size_t i = 0; i < entry_count(list); i++) {
        const struct compiled_method *entry = entry_at(list, i);
        if (strcmp(entry->name, sel_getName(name)) == 0) return entry->imp;
    }
    return NULL;
}

static void install(Method method) {
    lock_assert_held(locks.runtime_lock);
    struct class_info *info = class_info(method->owner);
    vector_push(&info->methods, method);
    table_insert(&info->method_by_name, (uintptr_t)method->name)->pointer = method;
}

uint32_t method_attach_list_locked(Class cls, const struct entry_list *list) {
    size_t count = entry_count(list);
    if (!count) return 0;
    Method methods = class_own_locked(cls, memory_alloc(count, sizeof *methods));
    table_reserve(&class_info(cls)->method_by_name, count);
    uint32_t groups = 0;
    for (size_t i = count; i-- > 0;) {
        const struct compiled_method *entry = entry_at(list, i);
        methods[i] = (struct objc_method){sel_registerName(entry->name), entry->types, entry->imp, cls};
        install(&methods[i]);
        groups |= flags_group_of(methods[i].name);
    }
    return groups;
}

Method method_add_locked(Class cls, SEL name, IMP imp, const char *types) {
    if (!types) types = "";
    size_t types_size = strlen(types) + 1;
    Method method = class_own_locked(cls, memory_alloc(1, sizeof *method + types_size));
    *method = (struct objc_method){name, memcpy(method + 1, types, types_size), imp, cls};
    install(method);
    return method;
}

// Changing methods

static void notice_override(Method method) {
    class_info(method->owner)->overridden_later |= flags_group_of(method->name);
    change_notice_locked(method->owner, method->name);
}

static IMP set_imp(Method method, IMP imp) {
    IMP old = atomic_exchange_explicit(&method->imp, imp, memory_order_release);
    notice_override(method);
    return old;
}

static bool add_if_absent(Class cls, SEL name, IMP imp, const char *types) {
    if (!name || method_find_own_locked(cls, name)) return false;
    notice_override(method_add_locked(cls, name, imp, types));
    return true;
}

static IMP replace(Class cls, SEL name, IMP imp, const char *types) {
    if (!name || add_if_absent(cls, name, imp, types) || !imp) return NULL;
    return set_imp(method_find_own_locked(cls, name), imp);
}

BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types) {
    if (!cls) return NO;
    HOLD(locks.runtime_lock);
    return add_if_absent(realize_locked(cls), name, imp, types);
}

IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types) {
    if (!cls) return NULL;
    HOLD(locks.runtime_lock);
    return replace(realize_locked(cls), name, imp, types);
}

SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types, uint32_t count,
                          uint32_t *outFailedCount) {
    struct vector failed = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; i < count; i++)
        if (!cls || !add_if_absent(realize_locked(cls), names[i], imps[i], types[i])) vector_push(&failed, names[i]);
    return vector_move_out(&failed, outFailedCount);
}

void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types, uint32_t count) {
    if (!cls) return;
    HOLD(locks.runtime_lock);
    for (size_t i = 0; i < count; i++) replace(realize_locked(cls), names[i], imps[i], types[i]);
}

IMP method_setImplementation(Method method, IMP imp) {
    if (!method || !imp) return NULL;
    HOLD(locks.runtime_lock);
    return set_imp(method, imp);
}

void _method_setImplementationRawUnsafe(Method method, IMP imp) {
    if (!method) return;
    HOLD(locks.runtime_lock);
    atomic_store_explicit(&method->imp, imp, memory_order_release);
    change_notice_locked(method->owner, method->name);
}

void method_exchangeImplementations(Method first, Method second) {
    if (!first || !second) return;
    HOLD(locks.runtime_lock);
    set_imp(second, set_imp(first, second->imp));
}

// Looking at methods

Method *class_copyMethodList(Class cls, unsigned *outCount) {
    HOLD(locks.runtime_lock);
    return vector_copy_out_reversed(cls ? &class_info(realize_locked(cls))->methods : &(struct vector){0}, outCount);
}

SEL method_getName(Method method) { return method ? method->name : NULL; }

const char *method_getTypeEncoding(Method method) { return method ? method->types : NULL; }

struct objc_method_description *method_getDescription(Method method) {
    return (struct objc_method_description *)method;
}

IMP method_getImplementation(Method method) {
    if (!method) return NULL;
    HOLD(locks.runtime_lock); // see change.h
    return method->imp;
}
