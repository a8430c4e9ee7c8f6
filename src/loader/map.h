// Mapping an image: making its selectors, protocols, classes and categories known. No user code runs.
#pragma once

#include "class/image.h"

// Returns the image that holds this record. If that is not mapped yet, it is mapped now, together with every other
// image that the dynamic linker has ready.
struct image *map_image_of(struct image_record *record);
