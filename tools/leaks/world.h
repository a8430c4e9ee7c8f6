// Stopping every other thread, and learning where each thread keeps its references.
#pragma once

#include "machine.h"
#include "services.h"

#include <sys/types.h>

enum { SAVED_REGISTER_COUNT = COUNT_OF(((int[]){MACHINE_SAVED_REGISTERS})) };

// The system call that a thread was waiting in, just before it was stopped.
struct waiting_call {
    long number;
    uintptr_t first_argument, sp, pc; // `pc` is 0 if it was running
};

struct stopped_thread {
    struct stopped_thread *next;
    pid_t id;
    struct waiting_call call;
    atomic_bool reported; // the rest is filled in; a thread that has ended never reports

    uintptr_t stack_pointer; // everything that matters lies above it, or in these registers
    uintptr_t registers[SAVED_REGISTER_COUNT];
    uintptr_t stack_top;
    struct range storage; // thread-locals and pthread-specific values
    struct range dtv;     // leads to the thread-locals of libraries that were opened later
    const struct pool_stack *pool;
};

// Asks glibc what the rest needs. False if it does not say.
bool world_prepare(void);

// Lists the threads, this one too, whose frames at or below `floor` are left out. The caller must hold every lock that
// it will need while they are stopped. Returns NULL, or else why not all have stopped.
const char *world_stop(const void *floor, struct stopped_thread **threads);

// Follows world_stop, whether or not that succeeded.
void world_resume(void);
