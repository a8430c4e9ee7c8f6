// Threads: a number for each, and work for the end of one.
//
// Modules keep their own state in initial-exec thread-locals. Together those must stay under 256 bytes, or a program
// could not dlopen the runtime, so anything larger hangs off a pointer.
#pragma once

#include "base/hints.h"

#include <stdatomic.h>

extern HIDDEN _Atomic uint64_t thread_numbers_given;
extern HIDDEN _Thread_local uint64_t thread_own_number;

// From 1 up. Unlike a pthread_t, a number is never used again: no thread inherits what another held when it ended.
static inline uint64_t thread_number(void) {
    if (slowpath(!thread_own_number))
        thread_own_number = atomic_fetch_add_explicit(&thread_numbers_given, 1, memory_order_relaxed) + 1;
    return thread_own_number;
}

// In the order in which they run: draining pools runs user code, which needs the rest.
enum thread_exit_stage { THREAD_EXIT_POOLS, THREAD_EXIT_TRACE, THREAD_EXIT_HEAP, THREAD_EXIT_STAGES };

void thread_start_up(void);

// Has this thread call `function` once as it exits. State that comes back during the exit may register again.
void thread_on_exit(enum thread_exit_stage stage, void (*function)(void));
