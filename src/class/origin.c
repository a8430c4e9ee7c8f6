#include "class/origin.h"

#include "base/lock.h"
#include "class/flags.h"
#include "class/method.h"
#include "class/selector.h"

static struct origin origin_of_locked(Method method) {
    lock_assert_held(locks.runtime_lock);
    const struct vector *categories = &class_info(class_info(method->owner)->instance_class)->categories;
    for (size_t i = categories->count; i-- > 0;) {
        Category category = categories->items[i];
        IMP compiled = method_compiled_imp(
            class_is_meta(method->owner) ? category->class_methods : category->instance_methods, method->name);
        if (compiled) return (struct origin){.category = category->name, .swizzled = compiled != method->imp};
    }
    IMP compiled = method_compiled_imp(class_ro(method->owner)->methods, method->name);
    return (struct origin){.added = !compiled, .swizzled = compiled && compiled != method->imp};
}

struct origin origin_of(Method method) {
    HOLD(locks.runtime_lock);
    return origin_of_locked(method);
}

// A root class that the runtime trusts does not override with its compiled methods, only with later changes to them.
static bool overrides(Method method) {
    Class meta = method->owner;
    if (class_is_meta(class_super(meta)) || !(flags_trusted_groups_locked(meta) & CLASS_DEFAULT_AWZ)) return true;
    struct origin origin = origin_of_locked(method);
    return origin.category || origin.added || origin.swizzled;
}

Method origin_of_custom_awz(Class meta) {
    HOLD(locks.runtime_lock);
    const SEL names[] = {SELECTOR(allocWithZone), SELECTOR(alloc)};
    for (; class_is_meta(meta); meta = class_super(meta)) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            Method method = method_find_own_locked(meta, names[i]);
            if (method && overrides(method)) return method;
        }
    }
    return NULL;
}
