// Hints and attributes for the compiler, and the few small words that every layer uses.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define fastpath(condition) __builtin_expect(!!(condition), 1)
#define slowpath(condition) __builtin_expect(!!(condition), 0)

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// For variables that hot paths read: a declaration does not inherit -fvisibility, and would go through the GOT.
#define HIDDEN __attribute__((visibility("hidden")))

// Exports what this file defines under a second name, for the copies of hot entry points in users' images
// (near/near.h). That name has no size, so that a backtrace prefers the first.
#define EXPORT_TO_COPIES(name)                                                                                         \
    extern __typeof__(name) russet_near_##name __attribute__((alias(#name), visibility("default")));                   \
    __asm__(".size russet_near_" #name ", 0")

// A step of the general path. It keeps a frame of its own, so that it can be broken on and shows in backtraces.
#define STEP __attribute__((noinline, disable_tail_calls))

// Gives this function a frame pointer. The sanitizers follow those to tell where an object was made and freed, so the
// general path has them. A flag for the whole runtime would cost the tuned paths a register and some pushes.
#define KEEP_FRAME_POINTER() __asm__ volatile("" : : "r"(__builtin_frame_address(0)))

// Runs `function(&variable)` when the scope ends, also when an exception passes through.
#define ON_SCOPE_EXIT(function) __attribute__((cleanup(function), unused))

// Where the enclosing function will return to. Within an inlined one, that of the function it was inlined into.
#define CALLER __builtin_return_address(0)

#define CACHE_LINE 64
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The same number, with what the optimizer knew of it forgotten. It emits nothing.
static ALWAYS_INLINE uintptr_t opaque(uintptr_t value) {
    __asm__ volatile("" : "+r"(value));
    return value;
}

// `multiple` is a power of two.
static inline size_t round_up(size_t size, size_t multiple) { return (size + multiple - 1) & ~(multiple - 1); }
