// What the runtime asks of the kernel.
#pragma once

#include "base/hints.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// A retain or a message may call the kernel between a failed call and the program's look at errno.
static inline void os_restore_errno(const int *saved) { errno = *saved; }
#define KEEP_ERRNO() const int saved_errno ON_SCOPE_EXIT(os_restore_errno) = errno

size_t os_page_size(void);

// Zeroed memory whose address is a multiple of its size, a power of two. NULL when there is none.
// It gets no huge pages: the kernel would fill in what os_purge gives back, and what was never touched.
void *os_map_aligned(size_t size);
void os_unmap(void *address, size_t size);

// Gives back the whole OS pages within a range, which stays mapped.
void os_purge(void *address, size_t size);

// Sleeps while the word holds `expected`. May return early.
void os_wait(atomic_uint *word, unsigned expected);
bool os_wait_at_most(atomic_uint *word, unsigned expected, uint64_t nanoseconds); // false if the time ran out
void os_wake(atomic_uint *word, int waiters);

// One turn of a wait for something that is about to happen: spins at first, then yields, then sleeps ever longer.
void os_back_off(unsigned turn);

enum { NS_PER_SECOND = 1000000000 };

uint64_t os_now(void);               // in nanoseconds, on a clock that never goes back
void os_sleep(uint64_t nanoseconds); // signals do not shorten it

bool os_thread_is_gone(pid_t process, pid_t thread);

// Keeps this thread's signal handlers from running until the enclosing scope ends.
sigset_t os_block_signals(void);
void os_restore_signals(const sigset_t *saved);
#define BLOCK_SIGNALS() const sigset_t saved_signals ON_SCOPE_EXIT(os_restore_signals) = os_block_signals()
