// The atomic operations and the spin lock that Apple had before <stdatomic.h> and <os/lock.h>.
//
// A name that ends in Barrier also orders the memory accesses around it; the other forms do not.
#ifndef _OSATOMIC_H_
#define _OSATOMIC_H_

#include <Availability.h>
#include <darwin/attributes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A Mac's int64_t is long long and Linux's is long, and callers use both. So the 64-bit functions have two forms.
#define _OS_64 _DARWIN_INLINE _DARWIN_OVERLOAD

// clang-format off
// OSAtomicAdd32, OSAtomicIncrement64Barrier and so on return the new value.
#define _OS_ARITHMETIC(kind, suffix, type, order)                                                                      \
    kind type OSAtomicAdd##suffix(type amount, volatile type *value) {                                                 \
        return __atomic_add_fetch(value, amount, order);                                                               \
    }                                                                                                                  \
    kind type OSAtomicIncrement##suffix(volatile type *value) { return __atomic_add_fetch(value, 1, order); }          \
    kind type OSAtomicDecrement##suffix(volatile type *value) { return __atomic_sub_fetch(value, 1, order); }

// OSAtomicCompareAndSwapPtr and so on store `replacement` if the value is `expected`, and tell whether it was.
#define _OS_SWAP(kind, suffix, type, order)                                                                            \
    kind bool OSAtomicCompareAndSwap##suffix(type expected, type replacement, type volatile *value) {                  \
        return __atomic_compare_exchange_n(value, &expected, replacement, false, order, order);                        \
    }

// OSAtomicOr32 and so on return the new value, and OSAtomicOr32Orig the old one.
#define _OS_LOGIC(name, giving_new, giving_old, barrier, order)                                                        \
    _DARWIN_INLINE int32_t OSAtomic##name##32##barrier(uint32_t mask, volatile uint32_t *value) {                      \
        return (int32_t)giving_new(value, mask, order);                                                                \
    }                                                                                                                  \
    _DARWIN_INLINE int32_t OSAtomic##name##32Orig##barrier(uint32_t mask, volatile uint32_t *value) {                  \
        return (int32_t)giving_old(value, mask, order);                                                                \
    }

// OSAtomicTestAndSet and OSAtomicTestAndClear return the bit's old value. Bit 0 is the highest of the first byte.
#define _OS_BITS(barrier, order)                                                                                       \
    _DARWIN_INLINE bool OSAtomicTestAndSet##barrier(uint32_t bit, volatile void *bytes) {                              \
        uint8_t mask = 0x80 >> bit % 8;                                                                                \
        return __atomic_fetch_or((volatile uint8_t *)bytes + bit / 8, mask, order) & mask;                             \
    }                                                                                                                  \
    _DARWIN_INLINE bool OSAtomicTestAndClear##barrier(uint32_t bit, volatile void *bytes) {                            \
        uint8_t mask = 0x80 >> bit % 8;                                                                                \
        return __atomic_fetch_and((volatile uint8_t *)bytes + bit / 8, (uint8_t)~mask, order) & mask;                  \
    }

#define _OS_FAMILY(barrier, order)                                                                                     \
    _OS_ARITHMETIC(_DARWIN_INLINE, 32##barrier, int32_t, order)                                                        \
    _OS_ARITHMETIC(_OS_64, 64##barrier, long, order)                                                                   \
    _OS_ARITHMETIC(_OS_64, 64##barrier, long long, order)                                                              \
    _OS_SWAP(_DARWIN_INLINE, 32##barrier, int32_t, order)                                                              \
    _OS_SWAP(_OS_64, 64##barrier, long, order)                                                                         \
    _OS_SWAP(_OS_64, 64##barrier, long long, order)                                                                    \
    _OS_SWAP(_DARWIN_INLINE, Int##barrier, int, order)                                                                 \
    _OS_SWAP(_DARWIN_INLINE, Long##barrier, long, order)                                                               \
    _OS_SWAP(_DARWIN_INLINE, Ptr##barrier, void *, order)                                                              \
    _OS_LOGIC(And, __atomic_and_fetch, __atomic_fetch_and, barrier, order)                                             \
    _OS_LOGIC(Or, __atomic_or_fetch, __atomic_fetch_or, barrier, order)                                                \
    _OS_LOGIC(Xor, __atomic_xor_fetch, __atomic_fetch_xor, barrier, order)                                             \
    _OS_BITS(barrier, order)

_OS_FAMILY(, __ATOMIC_RELAXED)
_OS_FAMILY(Barrier, __ATOMIC_SEQ_CST)
// clang-format on

typedef int64_t OSAtomic_int64_aligned64_t;

_DARWIN_INLINE void OSMemoryBarrier(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

/// Despite the name, its waiters sleep. Any thread may unlock it.
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

_DARWIN_EXPORT void OSSpinLockLock(volatile OSSpinLock *lock);
_DARWIN_EXPORT bool OSSpinLockTry(volatile OSSpinLock *lock);
_DARWIN_EXPORT void OSSpinLockUnlock(volatile OSSpinLock *lock);

/// A last-in, first-out list that threads may share. Each element has its link `offset` bytes in.
typedef volatile struct {
    void *opaque1;
    OSSpinLock opaque2;
} __attribute__((__aligned__(16))) OSQueueHead;
#define OS_ATOMIC_QUEUE_INIT                                                                                           \
    { NULL, 0 }

_DARWIN_EXPORT void OSAtomicEnqueue(OSQueueHead *list, void *element, size_t offset);

/// The newest element, or NULL.
_DARWIN_EXPORT void *OSAtomicDequeue(OSQueueHead *list, size_t offset);

#endif
