// Which of the process's memory can be read. Stacks end somewhere, and a malloc block may have a guard page inside.
#pragma once

#include "machine.h"

#include <stdbool.h>

enum { SMALLEST_PAGE = 4096 }; // on any system, a mapping begins and ends at a multiple of this

struct mappings {
    struct range *readable; // in order
    size_t count;
};

bool mappings_read(struct mappings *mappings);

// The readable mapping that holds an address, or an empty range.
struct range mappings_find(const struct mappings *mappings, uintptr_t address);
