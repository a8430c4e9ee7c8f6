// The macros that Cocoa-style code is written with. Both Foundations take them from here.
#ifndef RUSSET_DARWIN_FOUNDATION_MACROS_H
#define RUSSET_DARWIN_FOUNDATION_MACROS_H

#include <darwin/attributes.h>

// Linkage

#define FOUNDATION_EXTERN _DARWIN_EXTERN
#define FOUNDATION_EXPORT _DARWIN_EXPORT
#define FOUNDATION_IMPORT _DARWIN_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define FOUNDATION_EXTERN_INLINE extern __inline__
#define NS_INLINE static __inline__ __attribute__((__always_inline__))

// Enumerations. The name may be left out of NS_ENUM and NS_ERROR_ENUM.

// This comes after `typedef`, where only Objective-C lets an enumeration name its type without being asked to.
// clang-format off
#define _NS_DECLARE_ENUM(attributes, type, name)                                                                       \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Welaborated-enum-base\"")                    \
    enum attributes name : type name;                                                                                  \
    _Pragma("clang diagnostic pop") enum name : type
// clang-format on

#define _NS_NAMED_ENUM(type, name) _NS_DECLARE_ENUM(, type, name)
#define _NS_THIRD(first, second, third, ...) third
#define _NS_UNNAMED_ENUM(type) enum : type
#define _NS_NAMED_ERROR_ENUM(domain, name) _NS_NAMED_ENUM(NSInteger, name)
#define _NS_UNNAMED_ERROR_ENUM(domain) _NS_UNNAMED_ENUM(NSInteger)

#define NS_ENUM(...) _NS_THIRD(__VA_ARGS__, _NS_NAMED_ENUM, _NS_UNNAMED_ENUM, )(__VA_ARGS__)
#define NS_ERROR_ENUM(...) _NS_THIRD(__VA_ARGS__, _NS_NAMED_ERROR_ENUM, _NS_UNNAMED_ERROR_ENUM, )(__VA_ARGS__)
#define NS_CLOSED_ENUM(type, name) _NS_NAMED_ENUM(type, name)

// In C++, the | of two enumerators is not of the enumeration's type.
#ifdef __cplusplus
#define NS_OPTIONS(type, name)                                                                                         \
    type name;                                                                                                         \
    enum : type
#else
#define NS_OPTIONS(type, name) _NS_DECLARE_ENUM(__attribute__((flag_enum)), type, name)
#endif

// What the compiler checks

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END
#define NS_FORMAT_ARGUMENT(position) __attribute__((__format_arg__(position)))
#define NS_FORMAT_FUNCTION(position, first) __attribute__((__format__(__NSString__, position, first)))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_NO_TAIL_CALL __attribute__((not_tail_called))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((__sentinel__(0, 1)))
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_ROOT_CLASS __attribute__((objc_root_class))
#define NS_UNAVAILABLE __attribute__((__unavailable__))
#define NS_WARN_UNUSED_RESULT __attribute__((__warn_unused_result__))
#ifndef NS_DESIGNATED_INITIALIZER
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#endif

// Ownership

#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#if __has_feature(objc_arc)
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE __attribute__((__unavailable__("not available with ARC")))
#else
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE
#endif

// A property that is nonatomic on iOS is atomic on a Mac.
#define NS_NONATOMIC_IOSONLY atomic
#define NS_NONATOMIC_IPHONEONLY atomic
#define NS_BLOCKS_AVAILABLE 1

// Releases, which say nothing here: see <os/availability.h>

#define NS_AVAILABLE(...)
#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_IPHONE(...)
#define NS_AVAILABLE_MAC(...)
#define NS_CALENDAR_DEPRECATED(...)
#define NS_CALENDAR_DEPRECATED_MAC(...)
#define NS_CALENDAR_ENUM_DEPRECATED(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_AVAILABLE_MAC(...)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_IPHONE(...)
#define NS_DEPRECATED_MAC(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_ENUM_AVAILABLE(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_AVAILABLE_MAC(...)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)

// How Swift would see a declaration

#define NS_EXTENSIBLE_STRING_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_STRING_ENUM
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_NOTHROW
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(...)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(...)
#define NS_REFINED_FOR_SWIFT_ASYNC(...)
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_MAIN_ACTOR
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONISOLATED_UNSAFE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_SENDING
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM

// The numbers that NSFoundationVersionNumber had in the releases that code still compares it with

#define NSFoundationVersionNumber10_4 567.00
#define NSFoundationVersionNumber10_5 677.00
#define NSFoundationVersionNumber10_6 751.00
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056
#define NSFoundationVersionNumber10_9_2 1056.13
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_10_Max 1199
#define NSFoundationVersionNumber10_11 1252
#define NSFoundationVersionNumber10_11_Max 1299

#endif
