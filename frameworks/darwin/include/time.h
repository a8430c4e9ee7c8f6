// The system's header, and what a Mac adds to it for Objective-C.
#include_next <time.h>

#if defined(__OBJC__) && defined(CLOCK_MONOTONIC) && !defined(RUSSET_DARWIN_TIME_H)
#define RUSSET_DARWIN_TIME_H

#include <darwin/clocks.h>

#if !defined(__USE_GNU) && !defined(__USE_XOPEN)
char *strptime(const volatile char *text, const volatile char *format, struct tm *time) _DARWIN_YIELDS(strptime);
#endif

#endif
