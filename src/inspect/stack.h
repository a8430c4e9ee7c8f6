// Call stacks, as return addresses. The command turns them into files and lines.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { STACK_DEPTH = 32 };

struct stack {
    size_t depth;
    uintptr_t frames[STACK_DEPTH]; // innermost first; a kept stack has only `depth` of them
};

// The caller's stack, kept for good. Equal stacks have one address.
const struct stack *stack_here(void);
