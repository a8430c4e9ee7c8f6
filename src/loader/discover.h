// Finding the images that the dynamic linker has loaded and the runtime has not mapped.
#pragma once

#include "abi/image.h"
#include "base/vector.h"

#include <stddef.h>

// Appends a new struct image for each, in the order of mapping. The image of `announced`, whose constructor is running,
// is found even if it has lost its note. Takes none of the runtime's locks, so another thread may find the same ones.
void discover_images(struct image_record *announced, struct vector *images);

static inline size_t section_count(struct image_section section) { return (size_t)(section.stop - section.start); }
