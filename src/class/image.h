// The images that classes came from. An image stays loaded for good, and so does its record.
#pragma once

#include "abi/image.h"
#include "class/class.h"

struct image {
    char *path;
    uintptr_t start, end; // the addresses that it spans
    uintptr_t writable;   // below this it is read-only
    Class *classes;       // with Nil in place of those that are disabled
    size_t class_count;
    bool is_program;

    // The loader's.
    struct image_record *record;
    bool stays_loaded, links_libstdcxx, loads_queued;
};

static inline bool image_contains(const struct image *image, const void *address) {
    return image->start <= (uintptr_t)address && (uintptr_t)address < image->end;
}

void image_add_locked(struct image *image);

// In the order of loading. NULL past the last.
struct image *image_at_locked(size_t index);

struct image *image_containing_locked(const void *address);

// Adds those that are not disabled. A NULL image has none.
void image_list_classes(const struct image *image, struct vector *classes);

// Calls each function given to objc_addLoadImageFunc for each image that it has not heard of.
void image_run_callbacks(void);
