// Listing classes. None of this realizes a class that it does not have to.
#include "base/lock.h"
#include "class/image.h"
#include "class/registry.h"

#include <dlfcn.h>
#include <link.h>
#include <objc/objc-internal.h>
#include <string.h>

static void add_compiled(struct vector *classes, const struct image *image) {
    for (size_t i = 0; image && i < image->class_count; i++)
        if (image->classes[i]) vector_push(classes, image->classes[i]);
}

// Those made at run time, and perhaps also those built into the runtime.
static void add_uncompiled(struct vector *classes, bool built_in_too) {
    TABLE_FOR_EACH(entry, registry_realized_locked()) {
        const struct class_info *info = class_info((Class)entry->key);
        if (class_is_meta(info->cls) || info->under_construction) continue;
        if (info->made_at_run_time || (built_in_too && info->built_in)) vector_push(classes, info->cls);
    }
}

static struct vector all_classes(void) {
    struct vector classes = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; image_at_locked(i); i++) add_compiled(&classes, image_at_locked(i));
    add_uncompiled(&classes, true);
    return classes;
}

int objc_getClassList(Class *buffer, int capacity) {
    struct vector classes ON_SCOPE_EXIT(vector_destroy) = all_classes();
    for (int i = 0; buffer && i < capacity && i < (int)classes.count; i++) buffer[i] = classes.items[i];
    return (int)classes.count;
}

Class *objc_copyClassList(unsigned *outCount) {
    struct vector classes = all_classes();
    return vector_move_out(&classes, outCount);
}

// `image` is any address in an image, such as its header, or else a handle from dlopen.
static struct vector classes_of(const void *image) {
    struct vector classes = {0};
    Dl_info ignored;
    struct link_map *map;
    if (image != OBJC_DYNAMIC_CLASSES && !dladdr(image, &ignored) && dlinfo((void *)image, RTLD_DI_LINKMAP, &map) == 0)
        image = map->l_ld;
    HOLD(locks.runtime_lock);
    if (image == OBJC_DYNAMIC_CLASSES)
        add_uncompiled(&classes, false);
    else
        add_compiled(&classes, image_containing_locked(image));
    return classes;
}

static bool conforms_or_inherits_conformance(Class cls, Protocol *protocol) {
    for (; cls; cls = class_super(cls))
        if (class_conformsToProtocol(cls, protocol)) return true;
    return false;
}

void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo, Class subclassing,
                           void (^OBJC_NOESCAPE block)(Class cls, BOOL *stop)) {
    struct vector classes ON_SCOPE_EXIT(vector_destroy) = classes_of(image ? image : __builtin_return_address(0));
    BOOL stop = NO;
    for (size_t i = 0; i < classes.count && !stop; i++) {
        Class cls = classes.items[i];
        if (namePrefix && strncmp(class_name(cls), namePrefix, strlen(namePrefix)) != 0) continue;
        if (subclassing && !class_inherits_from(class_super(cls), subclassing)) continue;
        if (!conformingTo || conforms_or_inherits_conformance(cls, conformingTo)) block(cls, &stop);
    }
}
