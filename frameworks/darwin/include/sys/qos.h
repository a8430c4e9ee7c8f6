// Quality-of-service classes. A thread remembers the one it is given, but Linux's scheduler does not hear of it.
#ifndef _SYS_QOS_H
#define _SYS_QOS_H

#include <darwin/linkage.h>

enum {
    QOS_CLASS_USER_INTERACTIVE = 0x21,
    QOS_CLASS_USER_INITIATED = 0x19,
    QOS_CLASS_DEFAULT = 0x15,
    QOS_CLASS_UTILITY = 0x11,
    QOS_CLASS_BACKGROUND = 0x09,
    QOS_CLASS_UNSPECIFIED = 0x00,
};
typedef unsigned int qos_class_t;

#define QOS_MIN_RELATIVE_PRIORITY (-15)

/// The class that this thread last asked for with pthread_set_qos_class_self_np, or else the one it started with.
_DARWIN_EXPORT qos_class_t qos_class_self(void);

/// The class that the main thread starts with. Other threads start with QOS_CLASS_DEFAULT.
_DARWIN_EXPORT qos_class_t qos_class_main(void);

#endif
