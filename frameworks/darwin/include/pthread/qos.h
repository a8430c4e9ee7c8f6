// A thread's quality-of-service class. See <sys/qos.h>.
#ifndef _PTHREAD_QOS_H
#define _PTHREAD_QOS_H

#include <pthread.h>
#include <sys/qos.h>

/// Returns 0, or EINVAL unless the class is a named one and the priority lies from QOS_MIN_RELATIVE_PRIORITY to 0.
_DARWIN_EXPORT int pthread_set_qos_class_self_np(qos_class_t qos_class, int relative_priority);

/// Either result may be NULL. Returns 0, or ENOTSUP for a thread other than this one.
_DARWIN_EXPORT int pthread_get_qos_class_np(pthread_t thread, qos_class_t *qos_class, int *relative_priority);

#endif
