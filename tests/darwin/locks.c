// test: once
// The locks and atomic operations.
#include "check.h"

#include <libkern/OSAtomic.h>
#include <os/lock.h>
#include <pthread.h>
#include <sched.h>

enum { THREADS = 4, ROUNDS = 2000 };

static void on_threads(int count, void *(*function)(void *)) {
    pthread_t threads[THREADS];
    for (int i = 0; i < count; i++) pthread_create(&threads[i], NULL, function, NULL);
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
}

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spin = OS_SPINLOCK_INIT;
static int under_lock, under_spin;
static int64_t atomic_total;

// Giving up the processor inside makes the others wait.
static void add_one(int *total) {
    int before = *total;
    if (before % 500 == 0) sched_yield();
    *total = before + 1;
}

static void *count(void *unused) {
    for (int i = 0; i < ROUNDS; i++) {
        os_unfair_lock_lock(&lock);
        add_one(&under_lock);
        os_unfair_lock_unlock(&lock);
        OSSpinLockLock(&spin);
        add_one(&under_spin);
        OSSpinLockUnlock(&spin);
        OSAtomicIncrement64(&atomic_total);
    }
    return unused;
}

TEST(no_count_is_lost) {
    on_threads(THREADS, count);
    CHECK_EQ(under_lock, THREADS * ROUNDS);
    CHECK_EQ(under_spin, THREADS * ROUNDS);
    CHECK_EQ(atomic_total, THREADS * ROUNDS);
}

static void *try_both(void *unused) {
    os_unfair_lock_assert_not_owner(&lock);
    CHECK(!os_unfair_lock_trylock(&lock));
    CHECK(!OSSpinLockTry(&spin));
    OSSpinLockUnlock(&spin);
    return unused;
}

TEST(a_held_lock_is_refused_and_any_thread_may_end_a_spin_lock) {
    CHECK(os_unfair_lock_trylock(&lock) && OSSpinLockTry(&spin));
    os_unfair_lock_assert_owner(&lock);
    on_threads(1, try_both);
    CHECK(OSSpinLockTry(&spin));
}

TEST(misusing_an_unfair_lock_is_fatal) {
    CHECK_DIES("does not hold", os_unfair_lock_unlock(&lock));
    CHECK_DIES("does not hold", os_unfair_lock_assert_owner(&lock));
    os_unfair_lock_lock(&lock);
    CHECK_DIES("os_unfair_lock_lock: this thread already holds", os_unfair_lock_lock(&lock));
}

TEST(atomic_operations_give_the_new_value_unless_named_orig) {
    int32_t number = 5;
    CHECK_EQ(OSAtomicAdd32Barrier(-7, &number), -2);
    CHECK(!OSAtomicCompareAndSwap32(5, 9, &number) && OSAtomicCompareAndSwap32Barrier(-2, 9, &number));
    CHECK_EQ(OSAtomicDecrement32(&number), 8);

    long long wide = 1LL << 40;
    CHECK_EQ(OSAtomicIncrement64Barrier(&wide), (1LL << 40) + 1);

    uint32_t bits = 0xC;
    CHECK_EQ(OSAtomicOr32Orig(1, &bits), 0xC);
    CHECK_EQ(OSAtomicAnd32Barrier(5, &bits), 5);
    CHECK_EQ(OSAtomicXor32(6, &bits), 3);

    void *pointer = NULL;
    CHECK(OSAtomicCompareAndSwapPtrBarrier(NULL, &bits, &pointer) && pointer == &bits);
}

TEST(bits_are_numbered_from_the_top_of_each_byte) {
    uint8_t bytes[2] = {0};
    CHECK(!OSAtomicTestAndSet(9, bytes) && OSAtomicTestAndSetBarrier(9, bytes));
    CHECK_EQ(bytes[1], 0x40);
    CHECK(OSAtomicTestAndClear(9, bytes) && bytes[1] == 0);
}

TEST(the_atomic_queue_gives_the_newest_first) {
    struct node {
        long value;
        struct node *next;
    } first, second;
    OSQueueHead list = OS_ATOMIC_QUEUE_INIT;
    size_t link = offsetof(struct node, next);
    OSAtomicEnqueue(&list, &first, link);
    OSAtomicEnqueue(&list, &second, link);
    CHECK(OSAtomicDequeue(&list, link) == &second);
    CHECK(OSAtomicDequeue(&list, link) == &first);
    CHECK(OSAtomicDequeue(&list, link) == NULL);
}
