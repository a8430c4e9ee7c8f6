// <pthread.h>, with the calls that a Mac writes differently from Linux.
#ifndef RUSSET_DARWIN_PTHREAD_PTHREAD_H
#define RUSSET_DARWIN_PTHREAD_PTHREAD_H

#include <pthread.h>
#include <pthread/qos.h>
#include <stdint.h>

// A Mac's pthread_t is a pointer, so callers pass NULL.
#define pthread_threadid_np(thread, number) pthread_threadid_np((pthread_t)(thread), (uint64_t *)(number))

#ifndef __USE_GNU
extern int pthread_getname_np(pthread_t thread, char *name, size_t size);
extern int pthread_setname_np(pthread_t thread, const char *name);
#endif

/// Names this thread. Linux keeps the first 15 bytes.
int pthread_setname_np(const char *name) _DARWIN_YIELDS(_darwin_pthread_setname_np);

#ifndef PTHREAD_RECURSIVE_MUTEX_INITIALIZER
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER                                                                            \
    {                                                                                                                  \
        { __PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_RECURSIVE_NP) }                                                    \
    }
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER                                                                           \
    {                                                                                                                  \
        { __PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_ERRORCHECK_NP) }                                                   \
    }
#endif

#endif
