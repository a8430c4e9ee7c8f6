#include "dispatch/initialize_callbacks.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/registry.h"

#include <objc/objc-internal.h>

struct initialize_callback {
    _objc_func_willInitializeClass function;
    void *context;
    const struct initialize_callback *earlier;
};

static const struct initialize_callback *newest; // under runtime_lock; the list only ever grows at this end

const struct initialize_callback *initialize_callbacks_locked(void) {
    lock_assert_held(locks.runtime_lock);
    return newest;
}

void initialize_callbacks_run(const struct initialize_callback *latest, Class cls) {
    if (!latest) return;
    initialize_callbacks_run(latest->earlier, cls);
    latest->function(latest->context, cls);
}

void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function, void *context) {
    struct initialize_callback *callback = memory_alloc(1, sizeof *callback);
    struct vector begun ON_SCOPE_EXIT(vector_destroy) = {0};
    lock_acquire(locks.runtime_lock);
    *callback = (struct initialize_callback){function, context, newest};
    newest = callback;
    TABLE_FOR_EACH(entry, registry_realized_locked()) {
        if (class_info((Class)entry->key)->initialize_state != INITIALIZE_NOT_STARTED)
            vector_push(&begun, (Class)entry->key);
    }
    lock_release(locks.runtime_lock);
    for (size_t i = 0; i < begun.count; i++) function(context, begun.items[i]);
}
