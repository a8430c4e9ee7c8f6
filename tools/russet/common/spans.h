// Ranges of addresses, each with a value, and the search for the one that holds an address. `{0}` has none.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct span {
    uint64_t start, end;
    uint64_t value;
};

struct spans {
    struct span *list;
    size_t count, capacity;
    size_t sorted; // How many are in order.
};

void spans_add(struct spans *spans, uint64_t start, uint64_t end, uint64_t value);

// The span that starts last at or before the address, if it holds it, or NULL. Of equal ones, that of the least value.
const struct span *spans_find(struct spans *spans, uint64_t address);
