// Mach's clocks, on Linux's.
#include <mach/mach_time.h>

#include <time.h>

uint64_t clock_gettime_nsec_np(int clock) {
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? now.tv_sec * NSEC_PER_SEC + now.tv_nsec : 0;
}

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
    *info = (mach_timebase_info_data_t){.numer = 1, .denom = 1};
    return KERN_SUCCESS;
}

uint64_t mach_absolute_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC); }
uint64_t mach_approximate_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC_COARSE); }
uint64_t mach_continuous_time(void) { return clock_gettime_nsec_np(CLOCK_BOOTTIME); }
uint64_t mach_continuous_approximate_time(void) { return mach_continuous_time(); }

kern_return_t mach_wait_until(uint64_t deadline) {
    struct timespec until = {.tv_sec = deadline / NSEC_PER_SEC, .tv_nsec = deadline % NSEC_PER_SEC};
    return clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == 0 ? KERN_SUCCESS : KERN_ABORTED;
}
