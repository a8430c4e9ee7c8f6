// os_unfair_lock and OSSpinLock, which are both one futex word: 0 when free, or else the holder's mark, with the lowest
// bit set if another thread may be asleep on it.
#include <libkern/OSAtomic.h>
#include <os/lock.h>
#include <russet/russet.h>

#include <errno.h>
#include <linux/futex.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef _Atomic uint32_t lock_word;

enum { HAS_WAITERS = 1, ANY_THREAD = 2 };

// ThreadSanitizer cannot see into a library that was built without it, so it is told of the order that a lock gives.
__attribute__((weak, visibility("default"))) void __tsan_acquire(void *address), __tsan_release(void *address);

// The kernel's number for the thread would change at a fork, and the child could not unlock what its parent took.
static uint32_t own_mark(void) {
    static _Atomic uint32_t last;
    static _Thread_local uint32_t mark;
    while (!mark) mark = atomic_fetch_add_explicit(&last, 2, memory_order_relaxed) + 2;
    return mark;
}

static uint32_t holder(const lock_word *word) {
    return atomic_load_explicit(word, memory_order_relaxed) & ~HAS_WAITERS;
}

static void futex(lock_word *word, int operation, uint32_t value) {
    int saved_errno = errno;
    syscall(SYS_futex, word, operation, value, NULL);
    errno = saved_errno;
}

static bool try_take(lock_word *word, uint32_t mark) {
    uint32_t unheld = 0;
    if (!atomic_compare_exchange_strong_explicit(word, &unheld, mark, memory_order_acquire, memory_order_relaxed))
        return false;
    if (__tsan_acquire) __tsan_acquire(word);
    return true;
}

// A thread that has waited cannot tell whether it was the last to, so it takes the lock with the bit set.
static void take_slow(lock_word *word, uint32_t mark) {
    while (!try_take(word, mark | HAS_WAITERS)) {
        uint32_t seen = atomic_load_explicit(word, memory_order_relaxed);
        if (seen && atomic_compare_exchange_strong(word, &seen, seen | HAS_WAITERS))
            futex(word, FUTEX_WAIT_PRIVATE, seen | HAS_WAITERS);
    }
}

static void give_back(lock_word *word) {
    if (__tsan_release) __tsan_release(word);
    if (atomic_exchange_explicit(word, 0, memory_order_release) & HAS_WAITERS) futex(word, FUTEX_WAKE_PRIVATE, 1);
}

static void require_holding(const os_unfair_lock *lock, bool expected, const char *caller) {
    if ((holder((const lock_word *)lock) == own_mark()) == expected) return;
    russet_fatal("%s: this thread %s the lock at %p", caller, expected ? "does not hold" : "already holds", lock);
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) { return try_take((lock_word *)lock, own_mark()); }

void os_unfair_lock_lock(os_unfair_lock_t lock) {
    if (try_take((lock_word *)lock, own_mark())) return;
    require_holding(lock, false, __func__);
    take_slow((lock_word *)lock, own_mark());
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
    require_holding(lock, true, __func__);
    give_back((lock_word *)lock);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) { require_holding(lock, true, __func__); }
void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) { require_holding(lock, false, __func__); }

bool OSSpinLockTry(volatile OSSpinLock *lock) { return try_take((lock_word *)lock, ANY_THREAD); }

void OSSpinLockLock(volatile OSSpinLock *lock) {
    if (!try_take((lock_word *)lock, ANY_THREAD)) take_slow((lock_word *)lock, ANY_THREAD);
}

void OSSpinLockUnlock(volatile OSSpinLock *lock) { give_back((lock_word *)lock); }

static void **link_of(void *element, size_t offset) { return (void **)((char *)element + offset); }

void OSAtomicEnqueue(OSQueueHead *list, void *element, size_t offset) {
    OSSpinLockLock(&list->opaque2);
    *link_of(element, offset) = list->opaque1;
    list->opaque1 = element;
    OSSpinLockUnlock(&list->opaque2);
}

void *OSAtomicDequeue(OSQueueHead *list, size_t offset) {
    OSSpinLockLock(&list->opaque2);
    void *element = list->opaque1;
    if (element) list->opaque1 = *link_of(element, offset);
    OSSpinLockUnlock(&list->opaque2);
    return element;
}
