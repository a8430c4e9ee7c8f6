// A lock of four bytes whose waiters sleep. It is not recursive, and only the thread that took it may unlock it.
#ifndef __OS_LOCK__
#define __OS_LOCK__

#include <os/availability.h>
#include <os/base.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OS_LOCK_API_VERSION 20160309

typedef struct os_unfair_lock_s {
    uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#define OS_UNFAIR_LOCK_INIT (os_unfair_lock{})
#else
#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif

/// It is fatal if this thread holds the lock already.
_DARWIN_EXPORT void os_unfair_lock_lock(os_unfair_lock_t lock);

/// Takes the lock only if it is free, and tells whether it was.
_DARWIN_EXPORT bool os_unfair_lock_trylock(os_unfair_lock_t lock);

/// It is fatal if this thread does not hold the lock.
_DARWIN_EXPORT void os_unfair_lock_unlock(os_unfair_lock_t lock);

// These end the process unless this thread holds the lock, or unless it does not.
_DARWIN_EXPORT void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
_DARWIN_EXPORT void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);

#endif
