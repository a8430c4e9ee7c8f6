#include "class/image.h"

#include "base/lock.h"
#include "base/memory.h"

#include <errno.h>
#include <objc/objc-internal.h>
#include <string.h>

static struct vector images; // under runtime_lock

void image_add_locked(struct image *image) {
    lock_assert_held(locks.runtime_lock);
    vector_push(&images, image);
}

struct image *image_at_locked(size_t index) {
    lock_assert_held(locks.runtime_lock);
    return index < images.count ? images.items[index] : NULL;
}

struct image *image_containing_locked(const void *address) {
    struct image *image;
    for (size_t i = 0; (image = image_at_locked(i)); i++)
        if (image_contains(image, address)) break;
    return image;
}

void image_list_classes(const struct image *image, struct vector *classes) {
    for (size_t i = 0; image && i < image->class_count; i++)
        if (image->classes[i]) vector_push(classes, image->classes[i]);
}

struct callback {
    objc_func_loadImage function;
    size_t images_told;
};

static struct vector callbacks; // under runtime_lock

// Finds a callback and an image that it has not heard of, and marks the image as told, so that no other thread tells
// it.
static objc_func_loadImage take_owed_call(const struct image **image) {
    HOLD(locks.runtime_lock);
    for (size_t i = 0; i < callbacks.count; i++) {
        struct callback *callback = callbacks.items[i];
        if (callback->images_told == images.count) continue;
        *image = images.items[callback->images_told++];
        return callback->function;
    }
    return NULL;
}

void image_run_callbacks(void) {
    const struct image *image;
    for (objc_func_loadImage function; (function = take_owed_call(&image));)
        function((const struct mach_header *)image->start);
}

void objc_addLoadImageFunc(objc_func_loadImage function) {
    if (!function) return;
    struct callback *callback = memory_alloc(1, sizeof *callback);
    callback->function = function;
    lock_acquire(locks.runtime_lock);
    vector_push(&callbacks, callback);
    lock_release(locks.runtime_lock);
    image_run_callbacks();
}

const char **objc_copyImageNames(unsigned *outCount) {
    struct vector paths = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; i < images.count; i++) vector_push(&paths, image_at_locked(i)->path);
    return vector_move_out(&paths, outCount);
}

// For the program, dladdr gives the name that it was started by, which need not be a path at all.
static bool has_name(const struct image *image, const char *name) {
    return strcmp(image->path, name) == 0 || (image->is_program && strcmp(program_invocation_name, name) == 0);
}

Class *objc_copyClassesForImage(const char *path, unsigned *outCount) {
    struct vector classes = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; path && i < images.count; i++) {
        const struct image *image = image_at_locked(i);
        if (has_name(image, path)) image_list_classes(image, &classes);
    }
    return vector_move_out(&classes, outCount);
}

const char **objc_copyClassNamesForImage(const char *path, unsigned *outCount) {
    void **list = (void **)objc_copyClassesForImage(path, outCount);
    for (void **each = list; each && *each; each++) *each = (void *)class_name(*each);
    return (const char **)list;
}

static BOOL find_image_name(Class cls, const char **outImageName) {
    HOLD(locks.runtime_lock);
    const struct image *image = image_containing_locked(cls);
    *outImageName = image ? image->path : NULL;
    return image != NULL;
}

static _Atomic objc_hook_getImageName image_name_hook = find_image_name;

void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outPrevious) {
    HOLD(locks.runtime_lock);
    *outPrevious = image_name_hook; // first, because the new hook may chain to it at once
    image_name_hook = hook;
}

const char *class_getImageName(Class cls) {
    const char *name;
    objc_hook_getImageName hook = image_name_hook;
    return cls && hook(cls, &name) ? name : NULL;
}
