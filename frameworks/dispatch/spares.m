// Lists of spare work item records, on their way from the threads that ran the items to those that submit more.
// edits/spares.sed has the callers. A list changes hands whole, in one atomic step, and is never looked into here.
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// A list has at most 1,024 records of 64 bytes, so half a megabyte can wait here, and a thread can hold 64 KiB more.
enum { PLACES = 8 };
static _Alignas(64) void *_Atomic places[PLACES];

#pragma GCC visibility push(hidden)

// False if there is no room.
bool spares_give(void *list) {
    for (size_t i = 0; i < PLACES; i++) {
        if (!atomic_load_explicit(&places[i], memory_order_relaxed) &&
            atomic_compare_exchange_strong(&places[i], &(void *){NULL}, list))
            return true;
    }
    return false;
}

// NULL if there is none.
void *spares_take(void) {
    for (size_t i = 0; i < PLACES; i++) {
        void *list = atomic_load_explicit(&places[i], memory_order_relaxed) ? atomic_exchange(&places[i], NULL) : NULL;
        if (list) return list;
    }
    return NULL;
}

#pragma GCC visibility pop
