// Clocks that only go forward. A tick is a nanosecond.
#ifndef _MACH_MACH_TIME_H_
#define _MACH_MACH_TIME_H_

#include <darwin/clocks.h>
#include <mach/clock_types.h>
#include <mach/kern_return.h>

/// Ticks times `numer`, divided by `denom`, are nanoseconds.
typedef struct mach_timebase_info {
    uint32_t numer, denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

_DARWIN_EXPORT kern_return_t mach_timebase_info(mach_timebase_info_t info);

/// Ticks since the machine started, less the time it slept. It is the clock of dispatch_time.
_DARWIN_EXPORT uint64_t mach_absolute_time(void);

/// Ticks since the machine started, with the time it slept.
_DARWIN_EXPORT uint64_t mach_continuous_time(void);

// These two may be a few milliseconds behind.
_DARWIN_EXPORT uint64_t mach_approximate_time(void);
_DARWIN_EXPORT uint64_t mach_continuous_approximate_time(void);

/// Sleeps until mach_absolute_time reaches the deadline. A signal's handler ends it early, with KERN_ABORTED.
_DARWIN_EXPORT kern_return_t mach_wait_until(uint64_t deadline);

#endif
