// The system's header, and what a Mac adds to it.
#include_next <pthread.h>

#if defined(__clang__) && !defined(RUSSET_DARWIN_PTHREAD_H)
#define RUSSET_DARWIN_PTHREAD_H

#include <darwin/linkage.h>

/// Gives the kernel's number for the thread, or for this one if `thread` is NULL. Returns 0 or an error number.
_DARWIN_EXPORT int pthread_threadid_np(pthread_t thread, __UINT64_TYPE__ *number);

/// The same number, where a Mac gives a port.
_DARWIN_EXPORT unsigned int pthread_mach_thread_np(pthread_t thread);

/// Whether this is the thread that the process started with.
_DARWIN_EXPORT int pthread_main_np(void);

/// The upper end of the thread's stack, from which it grows down.
_DARWIN_EXPORT void *pthread_get_stackaddr_np(pthread_t thread);
_DARWIN_EXPORT size_t pthread_get_stacksize_np(pthread_t thread);

/// pthread_cond_timedwait for a length of time, and not until a date.
_DARWIN_EXPORT int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                                      const struct timespec *wait);

#endif

// The rest changes the meaning of names that Linux code uses, so C and C++ get it only by including that header.
#ifdef __OBJC__
#include <pthread/pthread.h>
#endif
