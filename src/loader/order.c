#include "loader/order.h"

#include "base/names.h"

#include <string.h>

#define FOR_EACH_NAME(entry, object, tag)                                                                              \
    for (const ElfW(Dyn) *entry = (object)->dynamic; (entry) && (entry)->d_tag != DT_NULL; (entry)++)                  \
        if ((entry)->d_tag == (tag))

// The dynamic linker takes the first object that has a name, and so does this.
static void add_name(struct names *by_name, const char *name, struct elf_object *object) {
    struct name_entry *entry = names_insert(by_name, name);
    if (!entry->value) entry->value = object;
}

static void visit(struct elf_object *object, const struct names *by_name, struct vector *images) {
    if (!object || object->visited) return;
    object->visited = true;
    FOR_EACH_NAME(needed, object, DT_NEEDED) {
        visit(names_get(by_name, object->strings + needed->d_un.d_val), by_name, images);
    }
    if (object->image) vector_push(images, object->image);
}

void order_by_dependency(const struct vector *objects, struct vector *images) {
    struct names by_name = {0};
    for (size_t i = 0; i < objects->count; i++) {
        struct elf_object *object = objects->items[i];
        FOR_EACH_NAME(soname, object, DT_SONAME) { add_name(&by_name, object->strings + soname->d_un.d_val, object); }
        // A library without a soname is needed by its path, or by the name of its file.
        add_name(&by_name, object->path, object);
        add_name(&by_name, basename(object->path), object);
    }
    // Backward, as constructors run: of two libraries that know nothing of each other, the one named first wins.
    for (size_t i = objects->count; i-- > 0;) visit(objects->items[i], &by_name, images);
    names_destroy(&by_name);
}
