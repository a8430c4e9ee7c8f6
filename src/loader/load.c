// A +load is called through the compiler's own entry, not by message. So it is not inherited, a category does not
// replace it, and it does not set off +initialize.
#include "loader/load.h"

#include "base/lock.h"
#include "class/image.h"
#include "class/method.h"
#include "class/realize.h"
#include "class/selector.h"
#include "loader/map.h"

#include <objc/objc-internal.h>

struct queue {
    struct vector classes, categories;
};

static _Thread_local struct queue *running;

// Categories whose class is in an image that has yet to run its constructors. Under runtime_lock.
static struct vector postponed;

static IMP class_load_method(Class cls) {
    return method_compiled_imp(class_ro(class_meta(cls))->methods, SELECTOR(load));
}

static void queue_class(struct queue *queue, Class cls) {
    if (!cls || class_info(cls)->load_state != LOAD_NOT_QUEUED) return;
    queue_class(queue, class_super(cls));
    bool has_load = class_load_method(cls);
    class_info(cls)->load_state = has_load ? LOAD_QUEUED : LOAD_DONE;
    if (has_load) vector_push(&queue->classes, cls);
}

static void queue_image(struct queue *queue, const struct image_record *record) {
    HOLD(locks.runtime_lock);
    struct image *image = record->loaded;
    if (image->loads_queued) return;
    image->loads_queued = true;
    for (size_t i = 0; i < section_count(record->objc_nlclslist); i++)
        if (record->objc_nlclslist.start[i]) queue_class(queue, realize_locked(record->objc_nlclslist.start[i]));

    for (size_t i = 0; i < postponed.count; i++) vector_push(&queue->categories, postponed.items[i]);
    vector_destroy(&postponed);
    for (size_t i = 0; i < section_count(record->objc_nlcatlist); i++) {
        Category category = record->objc_nlcatlist.start[i];
        if (category->cls) vector_push(&queue->categories, category);
    }
}

static void call_class(Class cls) {
    if (options.print_load_methods) report("LOAD: +[%s load]", class_name(cls));
    ((void (*)(Class, SEL))class_load_method(cls))(cls, SELECTOR(load));
    HOLD(locks.runtime_lock);
    class_info(cls)->load_state = LOAD_DONE;
}

static bool postpone_if_early(Category category) {
    HOLD(locks.runtime_lock);
    Class cls = realize_locked(category->cls);
    bool early = class_info(cls)->load_state != LOAD_DONE && class_load_method(cls);
    if (early) vector_push(&postponed, category);
    return early;
}

static void call_category(Category category) {
    IMP load = method_compiled_imp(category->class_methods, SELECTOR(load));
    if (!load || postpone_if_early(category)) return;
    if (options.print_load_methods) report("LOAD: +[%s(%s) load]", class_name(category->cls), category->name);
    ((void (*)(Class, SEL))load)(category->cls, SELECTOR(load));
}

static void end_run(struct queue *queue) {
    running = NULL;
    vector_destroy(&queue->classes);
    vector_destroy(&queue->categories);
}

void load_run_image(const struct image_record *record) {
    if (running) {
        queue_image(running, record);
        return;
    }
    struct queue queue ON_SCOPE_EXIT(end_run) = {0};
    queue_image(&queue, record);
    if (!queue.classes.count && !queue.categories.count) return;

    running = &queue;
    void *pool = objc_autoreleasePoolPush();
    // Either list may grow during any call.
    for (size_t classes = 0, categories = 0; classes < queue.classes.count || categories < queue.categories.count;) {
        if (classes < queue.classes.count)
            call_class(queue.classes.items[classes++]);
        else
            call_category(queue.categories.items[categories++]);
    }
    running = NULL; // a -dealloc may load an image too
    objc_autoreleasePoolPop(pool);
}
