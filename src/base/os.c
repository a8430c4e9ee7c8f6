#include "base/os.h"

#include "base/cpu.h"
#include "base/report.h"

#include <errno.h>
#include <linux/futex.h>
#include <linux/membarrier.h>
#include <sched.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// A retain or a message may end up here between a failed call and the program's look at errno.
static void restore_errno(const int *saved) { errno = *saved; }
#define KEEP_ERRNO() const int saved_errno ON_SCOPE_EXIT(restore_errno) = errno

size_t os_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

void *os_map_aligned(size_t size) {
    char *mapped = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return NULL;
    // The kernel fills the address space downward, so the upper choice lets neighbours merge into one mapping.
    size_t before = size - (uintptr_t)mapped % size;
    os_unmap(mapped, before);
    if (before < size) os_unmap(mapped + before + size, size - before);
    return mapped + before;
}

void os_unmap(void *address, size_t size) {
    KEEP_ERRNO();
    munmap(address, size);
}

void os_purge(void *address, size_t size) {
    KEEP_ERRNO();
    size_t page = os_page_size();
    size_t skipped = round_up((uintptr_t)address, page) - (uintptr_t)address;
    if (skipped < size) madvise((char *)address + skipped, (size - skipped) & ~(page - 1), MADV_DONTNEED);
}

void os_wait(atomic_uint *word, unsigned expected) {
    KEEP_ERRNO();
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, expected, NULL, NULL, 0);
}

void os_wake(atomic_uint *word, int waiters) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, waiters, NULL, NULL, 0); }

void os_back_off(unsigned turn) {
    enum { SPINS = 64, YIELDS = 16, FIRST_SLEEP_NS = 50000, SLEEPS_PER_DOUBLING = 4, DOUBLINGS = 8 };
    if (turn < SPINS) {
        cpu_relax();
    } else if (turn < SPINS + YIELDS) {
        sched_yield();
    } else {
        // Sleeping lets a thread of lower priority finish. The bare call is no cancellation point; nanosleep is.
        // The sleeps grow, or a thousand waiters would keep the processors busy just by waking.
        unsigned doublings = (turn - SPINS - YIELDS) / SLEEPS_PER_DOUBLING;
        struct timespec sleep = {.tv_nsec = FIRST_SLEEP_NS << (doublings < DOUBLINGS ? doublings : DOUBLINGS)};
        KEEP_ERRNO();
        syscall(SYS_nanosleep, &sleep, NULL);
    }
}

bool os_barrier_enable(void) {
    KEEP_ERRNO();
    return syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
}

void os_barrier_all_threads(void) {
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0) == 0) return;
    fatal("membarrier failed (%s); if this program forbids it after start-up, set RUSSET_COUNTS=atomic",
          strerror(errno));
}
