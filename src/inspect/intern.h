// One lasting copy of each distinct value, so that a million objects from one place share one record of it.
#pragma once

#include "base/table.h"

// The copy in `copies` of these bytes, made if there is none. `size` is a whole number of words, with no padding.
const void *intern(struct table *copies, const void *bytes, size_t size);
