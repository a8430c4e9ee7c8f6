// What `russet leaks` preloads into a program, as the runtime sees it. The library is built from preload/.
//
// It stands in front of malloc, to know which blocks are live, and in front of exit and the return from main, so that
// the search comes before the destructors that would empty the program's containers.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRELOAD_SYMBOL "russet_leaks_preload_1"

struct preload {
    // Asks for `ending` to be called as the program begins to end, with an address on the stack: frames at or below it
    // are not the program's. False if the program has a malloc of its own.
    bool (*attach)(void (*ending)(const void *floor));

    // Between these, no other thread can be inside malloc. This thread's blocks come straight from the kernel, are not
    // listed, and must not outlast the thaw. False if a signal has interrupted this thread inside malloc.
    bool (*freeze)(void);
    void (*thaw)(void);

    // While frozen.
    void (*visit_blocks)(void (*visit)(void *block, size_t size, void *context), void *context);
};
