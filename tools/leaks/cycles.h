// Spelling out retain cycles.
#pragma once

#include "tangle.h"

// `group_of` is what leaked_write gave.
void cycles_write(const struct tangles *tangles, const uint32_t *group_of, struct records *records);
