// Which line of the program to credit with a route.
#pragma once

#include <stdint.h>

struct site {
    uint64_t caller; // the nearest return address outside the runtime
    uint64_t origin; // the nearest in the executable, or 0
};

void trace_site_start_up(void);

// `caller` is that of the route's first step, or NULL if the step has none.
struct site trace_site_find(const void *caller);
