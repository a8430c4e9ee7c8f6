#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CPU_POINTER_TAG ((uintptr_t)0xff << 56)

static inline void cpu_relax(void) { __builtin_arm_yield(); }

// The marker, then a call; through the GOT that takes two more instructions.
enum { CPU_CLAIM_DISTANCE = 16 };

// Clang puts `mov x29, x29` before a claim, and nowhere else.
static inline bool cpu_caller_may_claim(const void *return_address) {
    return *(const uint32_t *)return_address == 0xaa1d03fd;
}

static inline bool cpu_caller_will_claim(const void *return_address, const void *const *claims) {
    (void)claims;
    return cpu_caller_may_claim(return_address);
}
