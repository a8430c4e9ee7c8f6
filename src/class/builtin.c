#include "class/builtin.h"

#include "base/lock.h"
#include "class/change.h"
#include "class/flags.h"
#include "class/method.h"
#include "class/pair.h"
#include "class/registry.h"

static struct vector roots; // those that await an NSObject; under runtime_lock

id builtin_return_self(id self) { return self; }

void builtin_define_locked(Class cls, Class meta, const char *name, Class superclass,
                           const struct compiled_method *methods, size_t method_count) {
    pair_build_locked(cls, meta, name, superclass);
    struct class_info *info = class_info(cls);
    info->in_no_image = true;
    for (size_t i = 0; i < method_count; i++) {
        SEL selector = sel_registerName(methods[i].name);
        method_add_locked(cls, selector, methods[i].imp, methods[i].types);
        info->overridden_by_compiler |= flags_group_of(selector);
    }
    registry_add_locked(cls);
    if (!superclass) vector_push(&roots, cls);
}

void builtin_adopt_locked(Class root) {
    lock_assert_held(locks.runtime_lock);
    for (size_t i = 0; i < roots.count; i++) {
        Class cls = roots.items[i];
        // Every metaclass is an instance of its root's metaclass.
        for (Class meta = class_meta(cls); meta; meta = class_next_below_locked(class_meta(cls), meta))
            atomic_store_explicit(&meta->isa, class_meta(root), memory_order_release);
        change_superclass_locked(cls, root);
    }
    vector_destroy(&roots);
}
