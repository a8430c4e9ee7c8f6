// Mapping an image: making its selectors, protocols, classes and categories known. No user code runs.
#pragma once

#include "abi/image.h"

#include <stddef.h>

// Maps every image in the process that is not mapped yet, and sets `loaded` in its record to its struct image.
void map_new_images(void);

static inline size_t section_count(struct image_section section) { return (size_t)(section.stop - section.start); }
