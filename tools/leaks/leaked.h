// Leaked objects, in groups that have one class and were made in one place.
#pragma once

#include "tangle.h"

#include "inspect/records.h"

// Writes the groups, and which holds which. Returns the number of each node's group, from 1, or 0 if it is no leak.
const uint32_t *leaked_write(const struct tangles *tangles, struct records *records);
