// A Mac's additions to clock_gettime.
#ifndef RUSSET_DARWIN_CLOCKS_H
#define RUSSET_DARWIN_CLOCKS_H

#include <darwin/linkage.h>
#include <stdint.h>

// The clock of mach_absolute_time, which stands still while the machine sleeps. The numbers are Linux's for
// CLOCK_MONOTONIC and its coarse form, whose names a strict standard hides.
#define CLOCK_UPTIME_RAW 1
#define CLOCK_UPTIME_RAW_APPROX 6
#define CLOCK_MONOTONIC_RAW_APPROX 6

/// The time of a clock in nanoseconds, or 0 with errno set.
_DARWIN_EXPORT uint64_t clock_gettime_nsec_np(int clock);

#endif
