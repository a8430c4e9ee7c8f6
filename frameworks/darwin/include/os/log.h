// Logging. Each message is one line on standard error:
//
//     2031-04-05 18:30:07.123 program[4711:4711] [subsystem:category] error: text
//
// The format has printf's conversions, %@ for an object's description, %m for errno's text and %.*P for bytes. Braces
// after the % hold options. `private` and `sensitive` print <private> in place of the value; without them it is shown,
// as under a Mac's debugger. `bool`, `BOOL`, `errno`, `signal`, `time_t` and `uuid_t` choose how it is written.
//
// With OS_ACTIVITY_MODE=info, debug messages are left out; with `default`, info messages too; with `disable`, all.
#ifndef __OS_LOG_H__
#define __OS_LOG_H__

#include <os/availability.h>
#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

// A log is an object, so that it may be a strong property. It is never freed.
#ifdef __OBJC__
#include <objc/NSObject.h>
@protocol OS_os_log <NSObject>
@end
typedef NSObject<OS_os_log> *os_log_t;
#else
typedef struct os_log_s *os_log_t;
#endif

enum {
    OS_LOG_TYPE_DEFAULT = 0x00,
    OS_LOG_TYPE_INFO = 0x01,
    OS_LOG_TYPE_DEBUG = 0x02,
    OS_LOG_TYPE_ERROR = 0x10,
    OS_LOG_TYPE_FAULT = 0x11,
};
typedef uint8_t os_log_type_t;

/// The log with no subsystem or category, and one that prints nothing.
#define OS_LOG_DEFAULT _os_log_builtin(true)
#define OS_LOG_DISABLED _os_log_builtin(false)

/// The one log with these names.
_DARWIN_EXPORT os_log_t os_log_create(const char *subsystem, const char *category);

/// Whether such a message would be printed.
_DARWIN_EXPORT bool os_log_type_enabled(os_log_t log, os_log_type_t type);
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

/// The arguments are evaluated only if the message is printed.
#define os_log_with_type(log, type, ...)                                                                               \
    __extension__({                                                                                                    \
        os_log_t _os_log = (log);                                                                                      \
        os_log_type_t _os_log_type = (type);                                                                           \
        if (os_log_type_enabled(_os_log, _os_log_type)) _os_log_print(_os_log, _os_log_type, __VA_ARGS__);             \
    })

#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)

// For the macros above.
_DARWIN_EXPORT os_log_t _os_log_builtin(bool enabled);
_DARWIN_EXPORT void _os_log_print(os_log_t log, os_log_type_t type, const char *format, ...)
    __attribute__((__format__(os_log, 3, 4)));

#endif
