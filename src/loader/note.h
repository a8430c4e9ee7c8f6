// Finding an image's record from its program headers, before the image's constructor has run.
#pragma once

#include "abi/image.h"

#include <link.h>

// The record of the image's first start object. NULL if the image has no start object, or has lost the note.
struct image_record *note_find_record(const struct dl_phdr_info *image);
