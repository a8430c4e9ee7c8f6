// Logging, names as strings, and the macros that Cocoa-style code is written with.
#ifndef RUSSET_FOUNDATION_NSOBJCRUNTIME_H
#define RUSSET_FOUNDATION_NSOBJCRUNTIME_H

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

#include <stdarg.h>

#define FOUNDATION_EXTERN OBJC_EXTERN
#define FOUNDATION_EXPORT OBJC_EXPORT
#define FOUNDATION_IMPORT OBJC_EXTERN
#define NS_INLINE static __inline__ __attribute__((__always_inline__))

#define NS_ENUM(type, name)                                                                                            \
    enum name : type name;                                                                                             \
    enum name : type
#define NS_CLOSED_ENUM(type, name) NS_ENUM(type, name)

// In C++, the | of two enumerators is not of the enumeration's type.
#ifdef __cplusplus
#define NS_OPTIONS(type, name)                                                                                         \
    type name;                                                                                                         \
    enum : type
#else
#define NS_OPTIONS(type, name)                                                                                         \
    enum __attribute__((flag_enum)) name : type name;                                                                  \
    enum name : type
#endif

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_FORMAT_FUNCTION(position, first) __attribute__((__format__(__NSString__, position, first)))
#define NS_NOESCAPE OBJC_NOESCAPE
#define NS_REQUIRES_NIL_TERMINATION __attribute__((__sentinel__(0, 1)))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_ROOT_CLASS OBJC_ROOT_CLASS
#define NS_SWIFT_NAME(name)
#define NS_UNAVAILABLE __attribute__((__unavailable__))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))

// These evaluate each argument once. The counter keeps the variables of nested uses apart.
#define _NS_CHOOSE(a, comparison, b, unique) _NS_CHOOSE_(a, comparison, b, unique)
#define _NS_CHOOSE_(a, comparison, b, unique)                                                                          \
    __extension__({                                                                                                    \
        __typeof__(a) _first##unique = (a);                                                                            \
        __typeof__(b) _second##unique = (b);                                                                           \
        _first##unique comparison _second##unique ? _first##unique : _second##unique;                                  \
    })
#ifndef MIN
#define MIN(a, b) _NS_CHOOSE(a, <, b, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) _NS_CHOOSE(a, >, b, __COUNTER__)
#endif
#ifndef ABS
#define ABS(a)                                                                                                         \
    __extension__({                                                                                                    \
        __typeof__(a) _signed = (a);                                                                                   \
        _signed < 0 ? -_signed : _signed;                                                                              \
    })
#endif

/// The index of what is not there.
static const NSInteger NSNotFound = NSIntegerMax;

#ifdef __OBJC__

@class NSString, Protocol;

/// Writes one line of UTF-8 to standard error, after the time, the program's name, and the process and thread ids.
///
/// The format has printf's conversions, with * and 1$, and also %@ for an object's description, %C for a unichar and
/// %S for a string of them. %s takes UTF-8. These are fatal: %n, more than 256 arguments, a width or a number's
/// precision over 1,048,576, and numbering only some of the arguments.
FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

/// NSLog with a list of arguments.
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list arguments) NS_FORMAT_FUNCTION(1, 0);

/// The class's name, or nil for Nil.
FOUNDATION_EXPORT NSString *NSStringFromClass(Class cls);

/// The class with this name, or Nil.
FOUNDATION_EXPORT Class NSClassFromString(NSString *name);

/// The selector's name, or nil for NULL.
FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL selector);

/// The selector with this name, which is registered if it is new; NULL for nil.
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *name);

/// The protocol's name, or nil for nil.
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *protocol);

/// The protocol with this name, or nil.
FOUNDATION_EXPORT Protocol *NSProtocolFromString(NSString *name);

#endif

#endif
