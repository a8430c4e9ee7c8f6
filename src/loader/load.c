// A +load is called through the compiler's own entry, not by message. So it is not inherited, a category does not
// replace it, and it does not set off +initialize.
#include "loader/load.h"

#include "base/lock.h"
#include "class/method.h"
#include "class/realize.h"
#include "class/selector.h"
#include "loader/discover.h"

#include <objc/objc-internal.h>

struct queue {
    struct vector classes, categories;
};

static _Thread_local struct queue *running;

// Categories whose class, and classes whose ancestor, has yet to finish its +load: that is in an image whose
// constructors are still to come, or are running on another thread. The thread that finishes it calls these too. To
// wait instead could deadlock, since a thread in dlopen holds a lock that the other +load may want. Under runtime_lock.
static struct queue postponed;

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

static void move_all(struct vector *from, struct vector *to) {
    for (size_t i = 0; i < from->count; i++) vector_push(to, from->items[i]);
    vector_destroy(from);
}

static void queue_postponed_locked(struct queue *queue) {
    move_all(&postponed.classes, &queue->classes);
    move_all(&postponed.categories, &queue->categories);
}

static void queue_image(struct queue *queue, struct image *image) {
    HOLD(locks.runtime_lock);
    const struct image_record *record = image->record;
    if (image->loads_queued) return;
    image->loads_queued = true;
    for (size_t i = 0; i < section_count(record->objc_nlclslist); i++)
        if (record->objc_nlclslist.start[i]) queue_class(queue, realize_locked(record->objc_nlclslist.start[i]));

    queue_postponed_locked(queue);
    for (size_t i = 0; i < section_count(record->objc_nlcatlist); i++) {
        Category category = record->objc_nlcatlist.start[i];
        if (category->cls) vector_push(&queue->categories, category);
    }
}

static bool postpone_class_if_early(Class cls) {
    HOLD(locks.runtime_lock);
    Class ancestor = class_super(cls);
    while (ancestor && class_info(ancestor)->load_state != LOAD_QUEUED) ancestor = class_super(ancestor);
    if (ancestor) vector_push(&postponed.classes, cls);
    return ancestor != Nil;
}

static void call_class(struct queue *queue, Class cls) {
    if (postpone_class_if_early(cls)) return;
    if (options.print_load_methods) report("LOAD: +[%s load]", class_name(cls));
    ((void (*)(Class, SEL))class_load_method(cls))(cls, SELECTOR(load));
    HOLD(locks.runtime_lock);
    class_info(cls)->load_state = LOAD_DONE;
    queue_postponed_locked(queue);
}

static bool postpone_category_if_early(Category category) {
    HOLD(locks.runtime_lock);
    Class cls = realize_locked(category->cls);
    bool early = class_info(cls)->load_state != LOAD_DONE && class_load_method(cls);
    if (early) vector_push(&postponed.categories, category);
    return early;
}

static void call_category(Category category) {
    IMP load = method_compiled_imp(category->class_methods, SELECTOR(load));
    if (!load || postpone_category_if_early(category)) return;
    if (options.print_load_methods) report("LOAD: +[%s(%s) load]", class_name(category->cls), category->name);
    ((void (*)(Class, SEL))load)(category->cls, SELECTOR(load));
}

static void end_run(struct queue *queue) {
    running = NULL;
    vector_destroy(&queue->classes);
    vector_destroy(&queue->categories);
}

// Before GCC 13, std::cout and its kin are built by the first std::ios_base::Init, which is a static object in each
// file that includes <iostream>, and so comes after +load. The streams outlast the object that built them.
__attribute__((weak, visibility("default"))) void construct_ios_init(char *object) __asm__("_ZNSt8ios_base4InitC1Ev");
__attribute__((weak, visibility("default"))) void destruct_ios_init(char *object) __asm__("_ZNSt8ios_base4InitD1Ev");

static void build_cxx_streams(const struct image *image) {
    if (!construct_ios_init || !destruct_ios_init) return;
    if (!image->links_libstdcxx && !image_contains(image, construct_ios_init)) return;
    char object;
    construct_ios_init(&object);
    destruct_ios_init(&object);
}

void load_run_image(struct image *image) {
    if (section_count(image->record->objc_nlclslist) || section_count(image->record->objc_nlcatlist))
        build_cxx_streams(image);
    if (running) {
        queue_image(running, image);
        return;
    }
    struct queue queue ON_SCOPE_EXIT(end_run) = {0};
    queue_image(&queue, image);
    if (!queue.classes.count && !queue.categories.count) return;

    running = &queue;
    void *pool = objc_autoreleasePoolPush();
    // Either list may grow during any call.
    for (size_t classes = 0, categories = 0; classes < queue.classes.count || categories < queue.categories.count;) {
        if (classes < queue.classes.count)
            call_class(&queue, queue.classes.items[classes++]);
        else
            call_category(queue.categories.items[categories++]);
    }
    running = NULL; // a -dealloc may load an image too
    objc_autoreleasePoolPop(pool);
}
