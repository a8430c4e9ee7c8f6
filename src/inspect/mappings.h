// Which of the process's memory can be read. Stacks end somewhere, and a malloc block may have a guard page inside.
#pragma once

#include "inspect/machine.h"

#include <stdbool.h>

enum { SMALLEST_PAGE = 4096 }; // on any system, a mapping begins and ends at a multiple of this

struct mappings {
    struct range *readable; // in order
    size_t count;
};

bool mappings_read(struct mappings *mappings);

// The readable mapping that holds an address, or an empty range.
struct range mappings_find(const struct mappings *mappings, uintptr_t address);

// The absolute path of the image that holds `address`, to be freed, or NULL. `name` is the dynamic linker's name for
// it, which may be relative to a folder that the program has since left.
char *mappings_copy_path(const char *name, uintptr_t address);
