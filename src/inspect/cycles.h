// Spelling out retain cycles.
#pragma once

#include "inspect/records.h"
#include "inspect/tangle.h"

void cycles_write(const struct tangles *tangles, struct records *records);
