// The attributes that the headers in os/ are written with.
#ifndef __OS_BASE__
#define __OS_BASE__

#include <darwin/attributes.h>

#define OS_ALIGNED(bytes) __attribute__((__aligned__(bytes)))
#define OS_ALWAYS_INLINE __attribute__((__always_inline__))
#define OS_COLD __attribute__((__cold__))
#define OS_CONST __attribute__((__const__))
#define OS_EXPORT extern __attribute__((__visibility__("default")))
#define OS_FALLTHROUGH __attribute__((__fallthrough__))
#define OS_FORMAT_PRINTF(position, first) __attribute__((__format__(__printf__, position, first)))
#define OS_INLINE static __inline__
#define OS_MALLOC __attribute__((__malloc__))
#define OS_NOESCAPE __attribute__((__noescape__))
#define OS_NOINLINE __attribute__((__noinline__))
#define OS_NONNULL1 __attribute__((__nonnull__(1)))
#define OS_NONNULL2 __attribute__((__nonnull__(2)))
#define OS_NONNULL3 __attribute__((__nonnull__(3)))
#define OS_NONNULL4 __attribute__((__nonnull__(4)))
#define OS_NONNULL_ALL __attribute__((__nonnull__))
#define OS_NORETURN __attribute__((__noreturn__))
#define OS_NOTHROW __attribute__((__nothrow__))
#define OS_NOT_TAIL_CALLED __attribute__((__not_tail_called__))
#define OS_OVERLOADABLE __attribute__((__overloadable__))
#define OS_PURE __attribute__((__pure__))
#define OS_SENTINEL __attribute__((__sentinel__))
#define OS_TRANSPARENT_UNION __attribute__((__transparent_union__))
#define OS_UNUSED __attribute__((__unused__))
#define OS_USED __attribute__((__used__))
#define OS_WARN_RESULT __attribute__((__warn_unused_result__))
#define OS_WEAK __attribute__((__weak__))

#define OS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define OS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define OS_REFINED_FOR_SWIFT
#define OS_SWIFT_NAME(...)
#define OS_SWIFT_UNAVAILABLE(...)

#define OS_COMPILER_CAN_ASSUME(condition) __builtin_assume(condition)
#define OS_EXPECT(value, likely) __builtin_expect((value), (likely))
#define os_compiler_barrier() __asm__ __volatile__("" ::: "memory")

#define _OS_PASTE(left, right) left##right
#define _OS_QUOTE(text) #text
#define OS_CONCAT(left, right) _OS_PASTE(left, right)
#define OS_STRINGIFY(text) _OS_QUOTE(text)

#define OS_ENUM(name, type, ...) typedef enum : type { __VA_ARGS__ } name##_t
#define OS_CLOSED_ENUM(name, type, ...) OS_ENUM(name, type, __VA_ARGS__)
#define OS_OPTIONS(name, type, ...)                                                                                    \
    typedef type name##_t;                                                                                             \
    enum : type { __VA_ARGS__ }
#define OS_CLOSED_OPTIONS(name, type, ...) OS_OPTIONS(name, type, __VA_ARGS__)

typedef void (*os_function_t)(void *);
#ifdef __BLOCKS__
typedef void (^os_block_t)(void);
#endif

#endif
