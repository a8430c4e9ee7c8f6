// Stands between the runtime of a white-box test and the kernel.
#ifndef RUSSET_TESTS_KERNEL_H
#define RUSSET_TESTS_KERNEL_H

#include <dlfcn.h>
#include <errno.h>
#include <linux/futex.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>

static atomic_long kernel_refuses = -1;    // the number of a call
static atomic_bool kernel_never_times_out; // but for the briefest waits, so that a missed wake is a hang
static _Thread_local long kernel_waits;
static void (*kernel_on_barrier)(void);

long syscall(long number, ...) {
    static long (*_Atomic real)(long, ...);
    if (!real) real = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    long words[6];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < 6; i++) words[i] = va_arg(list, long);
    va_end(list);

    if (number == kernel_refuses) return errno = EPERM, -1;
    if (number == SYS_membarrier && kernel_on_barrier) kernel_on_barrier();
    if (number == SYS_futex && (int)words[1] == FUTEX_WAIT_PRIVATE) {
        kernel_waits++;
        const struct timespec *limit = (const struct timespec *)words[3];
        if (kernel_never_times_out && limit && (limit->tv_sec || limit->tv_nsec > 5000000)) words[3] = 0;
    }
    return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

#endif
