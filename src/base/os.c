#include "base/os.h"

#include "base/cpu.h"

#include <linux/futex.h>
#include <sched.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

size_t os_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

void *os_map_aligned(size_t size) {
    char *mapped = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return NULL;
    // The kernel fills the address space downward, so the upper choice lets neighbours merge into one mapping.
    size_t before = size - (uintptr_t)mapped % size;
    os_unmap(mapped, before);
    if (before < size) os_unmap(mapped + before + size, size - before);
    KEEP_ERRNO();
    madvise(mapped + before, size, MADV_NOHUGEPAGE);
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

bool os_wait_at_most(atomic_uint *word, unsigned expected, uint64_t nanoseconds) {
    KEEP_ERRNO();
    struct timespec limit = {(time_t)(nanoseconds / NS_PER_SECOND), (long)(nanoseconds % NS_PER_SECOND)};
    return syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, expected, &limit, NULL, 0) == 0 || errno != ETIMEDOUT;
}

void os_wake(atomic_uint *word, int waiters) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, waiters, NULL, NULL, 0); }

void os_back_off(unsigned turn) {
    enum { SPINS = 64, YIELDS = 16, FIRST_SLEEP_NS = 50000, SLEEPS_PER_DOUBLING = 4, DOUBLINGS = 8 };
    if (turn < SPINS) {
        cpu_relax();
    } else if (turn < SPINS + YIELDS) {
        sched_yield();
    } else {
        // Sleeping lets a thread of lower priority finish. The sleeps grow, so that a long wait costs little.
        unsigned doublings = (turn - SPINS - YIELDS) / SLEEPS_PER_DOUBLING;
        os_sleep((uint64_t)FIRST_SLEEP_NS << (doublings < DOUBLINGS ? doublings : DOUBLINGS));
    }
}

uint64_t os_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

// Not by nanosleep, which is a cancellation point.
void os_sleep(uint64_t nanoseconds) {
    atomic_uint never_woken = 0;
    for (uint64_t now = os_now(), end = now + nanoseconds; now < end; now = os_now())
        os_wait_at_most(&never_woken, 0, end - now);
}

bool os_thread_is_gone(pid_t process, pid_t thread) {
    KEEP_ERRNO();
    return tgkill(process, thread, 0) != 0 && errno == ESRCH;
}

sigset_t os_block_signals(void) {
    sigset_t all, saved;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &saved);
    return saved;
}

void os_restore_signals(const sigset_t *saved) { pthread_sigmask(SIG_SETMASK, saved, NULL); }
