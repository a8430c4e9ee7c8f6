// What the runtime asks of the kernel.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

size_t os_page_size(void);

// Zeroed memory whose address is a multiple of its size, a power of two. NULL when there is none.
void *os_map_aligned(size_t size);
void os_unmap(void *address, size_t size);

// Gives back the whole OS pages within a range, which stays mapped.
void os_purge(void *address, size_t size);

// Sleeps while the word holds `expected`. May return early.
void os_wait(atomic_uint *word, unsigned expected);
void os_wake(atomic_uint *word, int waiters);

// One turn of a wait for something that is about to happen: spins at first, then yields, then sleeps ever longer.
void os_back_off(unsigned turn);

// A full memory barrier on every running thread of the process. Usable once os_barrier_enable has said yes.
bool os_barrier_enable(void);
void os_barrier_all_threads(void);
