// Random numbers that a seed repeats. The seed is $RUSSET_STRESS_SEED, or else 1.
#ifndef RUSSET_TESTS_SEEDED_H
#define RUSSET_TESTS_SEEDED_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local uint64_t seeded_state;

static inline unsigned long long seeded_seed(void) {
    const char *seed = getenv("RUSSET_STRESS_SEED");
    return seed ? strtoull(seed, NULL, 10) : 1;
}

// Gives this thread one of the seed's many sequences.
static inline void seeded_use_stream(uint64_t stream) {
    seeded_state = seeded_seed() * 0x100000001b3U + (stream << 40);
}

// Starts a case. The seed is printed first, since a crash leaves no chance to.
static inline void seeded_begin(void) {
    printf("seed %llu\n", seeded_seed());
    fflush(stdout);
    seeded_use_stream(0);
}

static inline size_t random_below(size_t limit) {
    uint64_t bits = seeded_state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93U;
    return (bits ^ bits >> 32) % limit;
}

static inline char random_character(const char *choices) { return choices[random_below(strlen(choices))]; }

#endif
