#include "loader/map.h"

#include "base/lock.h"
#include "class/builtin.h"
#include "class/category.h"
#include "class/protocol.h"
#include "class/registry.h"
#include "class/selector.h"
#include "loader/discover.h"

#include <stdlib.h>

static bool any_class_is_disabled; // under runtime_lock

// A class is disabled, and acts as Nil, when an ancestor was weak-linked and is missing.
static bool is_disabled(Class cls) {
    while (class_super(cls)) cls = class_super(cls);
    return !(class_ro(cls)->flags & RO_ROOT) && !class_is_realized(cls);
}

static void map_definitions(struct image *image) {
    struct image_record *record = image->record;
    record->loaded = image;
    if (options.print_images) report("IMAGES: mapping %s, with %zu classes", image->path, image->class_count);
    image_add_locked(image);
    selector_register_all(record->objc_selrefs.start, section_count(record->objc_selrefs));
    for (size_t i = 0; i < section_count(record->objc_protolist); i++)
        protocol_register_locked(record->objc_protolist.start[i]);
    for (size_t i = 0; i < section_count(record->objc_protorefs); i++)
        record->objc_protorefs.start[i] = protocol_register_locked(record->objc_protorefs.start[i]);

    registry_reserve_locked(image->class_count);
    for (size_t i = 0; i < image->class_count; i++) {
        if (is_disabled(image->classes[i])) {
            image->classes[i] = Nil;
            any_class_is_disabled = true;
        } else {
            registry_add_locked(image->classes[i]);
        }
    }
}

static void drop_disabled_classes(struct image_section section) {
    for (size_t i = 0; any_class_is_disabled && i < section_count(section); i++)
        if (section.start[i] && is_disabled(section.start[i])) section.start[i] = Nil;
}

static void map_uses(const struct image_record *record) {
    drop_disabled_classes(record->objc_classrefs);
    drop_disabled_classes(record->objc_nlclslist);
    for (size_t i = 0; i < section_count(record->objc_catlist); i++) {
        Category category = record->objc_catlist.start[i];
        if (category->cls && any_class_is_disabled && is_disabled(category->cls)) category->cls = Nil;
        if (category->cls) category_add_locked(category);
    }
}

// Another thread may have mapped some since they were found.
static void drop_mapped_locked(struct vector *images) {
    uint32_t kept = 0;
    for (size_t i = 0; i < images->count; i++) {
        struct image *image = images->items[i];
        if (image_containing_locked(image->record)) {
            free(image->path);
            free(image);
        } else {
            images->items[kept++] = image;
        }
    }
    images->count = kept;
}

struct image *map_image_of(struct image_record *record) {
    // The first constructor of a batch maps it all, since one image's +load may message the classes of any other.
    if (record->loaded) return record->loaded;
    struct vector images ON_SCOPE_EXIT(vector_destroy) = {0};
    discover_images(record, &images);

    HOLD(locks.runtime_lock);
    drop_mapped_locked(&images);
    for (size_t i = 0; i < images.count; i++) map_definitions(images.items[i]);
    for (size_t i = 0; i < images.count; i++) map_uses(((struct image *)images.items[i])->record);
    Class root = registry_find_locked("NSObject");
    if (root) builtin_adopt_locked(root);

    // An image linked with two start objects has two records of the same sections, of which only one was mapped.
    struct image *image = image_containing_locked(record);
    record->loaded = image;
    return image;
}
