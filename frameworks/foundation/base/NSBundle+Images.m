// As on a Mac, a class belongs to the bundle whose folder its library lies in, however that library came to be loaded.
#include "remedies.h"

NSBundle *remedy_bundle_of_class(Class cls);
void remedy_find_bundles(void);

static bool has_bundle_extension(const char *folder, size_t length) {
    static const char *const extensions[] = {".framework", ".xctest", ".bundle", ".app"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        size_t size = strlen(extensions[i]);
        if (length > size && memcmp(folder + length - size, extensions[i], size) == 0) return true;
    }
    return false;
}

// Base asks about its own classes while it starts, so no object is made for an image that is in no bundle.
static NSBundle *bundle_of_image(const char *image) {
    const char *slash = image ? strrchr(image, '/') : NULL;
    if (!slash || !has_bundle_extension(image, (size_t)(slash - image))) return nil;
    NSString *folder = [NSFileManager.defaultManager stringWithFileSystemRepresentation:image
                                                                                 length:(size_t)(slash - image)];
    NSBundle *bundle = [NSBundle bundleWithPath:[NSURL fileURLWithPath:folder].path];
    // Images are never unloaded, so their bundles live for ever.
    ptrdiff_t loaded = remedy_ivar_offset(NSBundle.class, "_codeLoaded");
    if (bundle && !__atomic_exchange_n(&IVAR(BOOL, bundle, loaded), YES, __ATOMIC_RELAXED)) [bundle retain];
    return bundle;
}

NSBundle *remedy_bundle_of_class(Class cls) { return cls ? bundle_of_image(class_getImageName(cls)) : nil; }

void remedy_find_bundles(void) {
    unsigned count;
    const char **images = objc_copyImageNames(&count);
    for (unsigned i = 0; i < count; i++) bundle_of_image(images[i]);
    free((void *)images);
}
