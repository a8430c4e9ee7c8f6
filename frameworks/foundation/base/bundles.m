// NSBundle learns a bundle's classes from _objc_load_callback, which a GNU runtime calls as it loads them.
#include "remedies.h"

#include <dlfcn.h>
#include <objc/hooks.h>

static bool is_listed(const char *name, const char **names, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

static void report_classes(const char *image) {
    unsigned count;
    Class *classes = objc_copyClassesForImage(image, &count);
    for (unsigned i = 0; i < count && _objc_load_callback; i++) _objc_load_callback(classes[i], NULL);
    free(classes);
}

// Reports every new image, because Base also wants to hear of the frameworks that a bundle links.
void *remedy_dlopen(const char *path, int mode) {
    // A +load that loads another bundle leaves the callback cleared.
    void (*callback)(Class, Category) = _objc_load_callback;
    unsigned old_count, count;
    const char **old_images = objc_copyImageNames(&old_count);
    void *handle = dlopen(path, mode);
    _objc_load_callback = callback;
    if (handle) {
        const char **images = objc_copyImageNames(&count);
        for (unsigned i = 0; i < count; i++)
            if (!is_listed(images[i], old_images, old_count)) report_classes(images[i]);
        free(images);
    }
    free(old_images);
    return handle;
}
