// Lists of classes: all of them, the realized ones, or those of one image.
#include "base/lock.h"
#include "class/image.h"
#include "class/realize.h"
#include "class/registry.h"

#include <dlfcn.h>
#include <link.h>
#include <objc/objc-internal.h>
#include <string.h>

// Those made at run time, and perhaps also the others that no image lists.
static void add_uncompiled(struct vector *classes, bool others_too) {
    TABLE_FOR_EACH(entry, registry_realized_locked()) {
        const struct class_info *info = class_info((Class)entry->key);
        if (class_is_meta(info->cls) || info->under_construction) continue;
        if (info->made_at_run_time || (others_too && info->in_no_image)) vector_push(classes, info->cls);
    }
}

// As on a Mac, asking for every class realizes every class.
static struct vector all_classes(void) {
    struct vector classes = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; image_at_locked(i); i++) image_list_classes(image_at_locked(i), &classes);
    for (size_t i = 0; i < classes.count; i++) realize_locked(classes.items[i]);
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

size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t capacity) {
    if (!lock_try_acquire(locks.runtime_lock)) return SIZE_MAX;
    size_t count = 0;
    TABLE_FOR_EACH(entry, registry_realized_locked()) {
        Class cls = (Class)entry->key;
        if (class_is_meta(cls) || class_info(cls)->under_construction) continue;
        if (buffer && count < capacity) buffer[count] = cls;
        count++;
    }
    lock_release(locks.runtime_lock);
    return count;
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
        image_list_classes(image_containing_locked(image), &classes);
    return classes;
}

static bool conforms_or_inherits_conformance(Class cls, Protocol *protocol) {
    for (; cls; cls = class_super(cls))
        if (class_conformsToProtocol(cls, protocol)) return true;
    return false;
}

void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo, Class subclassing,
                           void (^OBJC_NOESCAPE block)(Class cls, BOOL *stop)) {
    struct vector classes ON_SCOPE_EXIT(vector_destroy) = classes_of(image ? image : CALLER);
    BOOL stop = NO;
    for (size_t i = 0; i < classes.count && !stop; i++) {
        Class cls = classes.items[i];
        if (namePrefix && strncmp(class_name(cls), namePrefix, strlen(namePrefix)) != 0) continue;
        if (subclassing && !class_inherits_from(class_super(cls), subclassing)) continue;
        if (!conformingTo || conforms_or_inherits_conformance(cls, conformingTo)) block(cls, &stop);
    }
}
