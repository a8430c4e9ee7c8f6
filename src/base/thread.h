// Work for the end of a thread.
//
// Modules keep their own state in initial-exec thread-locals. Together those must stay under 256 bytes, or a program
// could not dlopen the runtime, so anything larger hangs off a pointer.
#pragma once

// In the order in which they run: draining pools runs user code, which needs the rest.
enum thread_exit_stage { THREAD_EXIT_POOLS, THREAD_EXIT_TRACE, THREAD_EXIT_HEAP, THREAD_EXIT_STAGES };

void thread_start_up(void);

// Has this thread call `function` once as it exits. State that comes back during the exit may register again.
void thread_on_exit(enum thread_exit_stage stage, void (*function)(void));
