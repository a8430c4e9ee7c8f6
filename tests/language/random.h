// Seeded numbers for property tests: every run sees the same ones.
#pragma once

#include <stdlib.h>
#include <string.h>

static inline unsigned random_below(size_t bound) {
    static unsigned short seed[3] = {1, 2, 3};
    return (unsigned)((size_t)nrand48(seed) % bound);
}

static inline char random_character(const char *choices) { return choices[random_below(strlen(choices))]; }
