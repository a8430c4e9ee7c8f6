#include "loader/map.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/builtin.h"
#include "class/category.h"
#include "class/image.h"
#include "class/protocol.h"
#include "class/registry.h"
#include "class/selector.h"

#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

// Finding images

// The program's own name is empty in the dynamic linker's list.
static char *copy_path(const char *name) {
    char *program = *name ? NULL : realpath("/proc/self/exe", NULL);
    return program ? program : memory_copy_string(*name ? name : program_invocation_name);
}

static struct image *describe(const struct dl_phdr_info *info, const struct image_record *record) {
    struct image *image = memory_alloc(1, sizeof *image);
    *image = (struct image){.path = copy_path(info->dlpi_name),
                            .start = UINTPTR_MAX,
                            .classes = (Class *)record->objc_classlist.start,
                            .class_count = section_count(record->objc_classlist)};
    for (const ElfW(Phdr) *header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum; header++) {
        uintptr_t start = info->dlpi_addr + header->p_vaddr, end = start + header->p_memsz;
        bool read_only = header->p_type == PT_GNU_RELRO || (header->p_type == PT_LOAD && !(header->p_flags & PF_W));
        if (read_only && end > image->writable) image->writable = end;
        if (header->p_type != PT_LOAD) continue;
        if (start < image->start) image->start = start;
        if (end > image->end) image->end = end;
    }
    return image;
}

static struct image_record *record_in_note(const ElfW(Nhdr) * note, const char *content) {
    if (note->n_type != IMAGE_NOTE_TYPE || note->n_namesz != sizeof IMAGE_NOTE_NAME) return NULL;
    if (memcmp(note + 1, IMAGE_NOTE_NAME, sizeof IMAGE_NOTE_NAME) != 0) return NULL;
    return (struct image_record *)(content + *(const int32_t *)content);
}

// An image linked with two start objects has two records of the same sections. Only the first is mapped.
static int collect(struct dl_phdr_info *info, size_t size, void *records) {
    (void)size;
    struct image *image = NULL;
    for (const ElfW(Phdr) *header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum; header++) {
        if (header->p_type != PT_NOTE) continue;
        size_t alignment = header->p_align == 8 ? 8 : 4;
        const char *at = (const char *)(info->dlpi_addr + header->p_vaddr), *end = at + header->p_memsz;
        while (at + sizeof(ElfW(Nhdr)) <= end) {
            const ElfW(Nhdr) *note = (const void *)at;
            const char *content = at + round_up(sizeof *note + note->n_namesz, alignment);
            at = content + round_up(note->n_descsz, alignment);
            struct image_record *record = record_in_note(note, content);
            if (!record || record->loaded) continue;
            if (!image) {
                image = describe(info, record);
                vector_push(records, record);
            }
            record->loaded = image;
        }
    }
    return 0;
}

// Mapping

static bool any_class_is_disabled; // under runtime_lock

// A class is disabled, and acts as Nil, when an ancestor was weak-linked and is missing.
static bool is_disabled(Class cls) {
    while (class_super(cls)) cls = class_super(cls);
    return !(class_ro(cls)->flags & RO_ROOT) && !class_is_realized(cls);
}

static void map_definitions(struct image_record *record) {
    struct image *image = record->loaded;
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

static void map_uses(struct image_record *record) {
    drop_disabled_classes(record->objc_classrefs);
    drop_disabled_classes(record->objc_nlclslist);
    for (size_t i = 0; i < section_count(record->objc_catlist); i++) {
        Category category = record->objc_catlist.start[i];
        if (category->cls && any_class_is_disabled && is_disabled(category->cls)) category->cls = Nil;
        if (category->cls) category_add_locked(category);
    }
}

void map_new_images(void) {
    // The dynamic linker lists an image before those that it depends on. Going backward, as constructors do, lets a
    // program's categories win over those of its libraries.
    struct vector records = {0};
    dl_iterate_phdr(collect, &records);

    HOLD(locks.runtime_lock);
    for (size_t i = records.count; i-- > 0;) map_definitions(records.items[i]);
    for (size_t i = records.count; i-- > 0;) map_uses(records.items[i]);
    vector_destroy(&records);

    Class root = registry_find_locked("NSObject");
    if (root) builtin_adopt_locked(root);
}
