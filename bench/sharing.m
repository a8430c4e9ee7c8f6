// The worst cases for counts that are private to a thread: objects that other threads really do retain.
#include "objects.h"

#include <sched.h>
#include <stdatomic.h>

@interface Item : NSObject {
  @public
    long value;
}
@end
@implementation Item
@end

static NOINLINE void hold_and_drop(__unsafe_unretained id object, __strong id *place, long times) {
    for (long i = 0; i < times; i++) {
        *place = object;
        KEEP(object);
        *place = nil;
        KEEP(object);
    }
}

static long times_each;

static void *hold_on_other_thread(void *object) {
    static __strong id place;
    hold_and_drop((__bridge id)object, &place, times_each);
    return NULL;
}

static pthread_t start_holding(id object, long times) {
    times_each = times;
    pthread_t other;
    pthread_create(&other, NULL, hold_on_other_thread, (__bridge void *)object);
    return other;
}

static __strong id own_place;

// One thread, on an object that another has once retained.
static long retain_release_shared(long n) {
    __attribute__((objc_precise_lifetime)) Item *item = [[Item alloc] init];
    pthread_join(start_holding(item, 1), NULL);
    hold_and_drop(item, &own_place, n);
    return n;
}

// Two threads at once, on one object.
static long retain_release_contended(long n) {
    __attribute__((objc_precise_lifetime)) Item *item = [[Item alloc] init];
    pthread_t other = start_holding(item, n / 2);
    hold_and_drop(item, &own_place, n / 2);
    pthread_join(other, NULL);
    return n;
}

enum { BATCH = 1024 };
static void *batches[2][BATCH];
static _Alignas(64) atomic_long produced;
static _Alignas(64) atomic_long consumed;

static void *consume(void *count) {
    static __strong id place;
    for (long batch = 0; batch < (long)count; batch++) {
        while (produced <= batch) sched_yield();
        for (int i = 0; i < BATCH; i++) {
            id item = (__bridge_transfer id)batches[batch % 2][i];
            hold_and_drop(item, &place, 1);
        }
        consumed = batch + 1;
    }
    return NULL;
}

// Every new object is retained by a second thread, so every new page has to be shared.
static long alloc_then_share(long n) {
    long count = n / BATCH;
    produced = consumed = 0;
    pthread_t consumer;
    pthread_create(&consumer, NULL, consume, (void *)count);
    for (long batch = 0; batch < count; batch++) {
        while (batch - consumed >= 2) sched_yield();
        for (int i = 0; i < BATCH; i++) batches[batch % 2][i] = (__bridge_retained void *)[[Item alloc] init];
        produced = batch + 1;
    }
    pthread_join(consumer, NULL);
    return count * BATCH;
}

int main(int argc, char **argv) {
    start_bystander();
    RUN(retain_release_shared, 4000000);
    RUN(retain_release_contended, 2000000);
    RUN(alloc_then_share, 1000000);
    return 0;
}
