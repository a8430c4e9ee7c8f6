// Where an image's file is. The dynamic linker's name for it may be relative to a folder that the program has left.
#pragma once

#include "base/table.h"

// The absolute path of the image that holds `address` and has that name, to be freed, or NULL. `known` starts empty,
// and keeps what the kernel has said, so that many images cost little more than one.
char *image_path_copy(struct table *known, const char *name, void *address);
void image_path_forget(struct table *known);
