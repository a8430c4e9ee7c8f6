// test: white-box
// Objects that are freed by a thread other than their maker, which may be busy, or long gone.
#include "stress.h"

#include "heap/heap.h"
#include "heap/verify.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>

// With no -dealloc, so that the last release frees it without a word to its page's owner.
@interface Parcel : NSObject {
  @public
    uint32_t _size;
    unsigned char _filling;
}
@end

@implementation Parcel
@end

static Parcel *make_parcel(void) {
    static const uint32_t sizes[] = {0, 0, 16, 100, 1000, 4000, 4000, 4080, 6000};
    uint32_t size = sizes[random_below(COUNT_OF(sizes))];
    Parcel *parcel = class_createInstance([Parcel class], size);
    CHECK_EQ(parcel->_filling, 0);
    parcel->_size = size;
    parcel->_filling = (unsigned char)(1 + random_below(255));
    memset(object_getIndexedIvars(parcel), parcel->_filling, size);
    return parcel;
}

static void check_and_release(Parcel *parcel) {
    if (!parcel) return;
    if (random_below(64) == 0) objc_release(objc_retain(parcel)); // which shares its page
    const unsigned char *bytes = object_getIndexedIvars(parcel);
    CHECK_EQ(object_getClass(parcel), [Parcel class]);
    CHECK_EQ([parcel retainCount], 1);
    for (size_t i = 0; i < parcel->_size; i += 61) CHECK_EQ(bytes[i], parcel->_filling);
    objc_release(parcel);
}

enum { SHELF = 1024 };
static _Atomic(Parcel *) shelf[SHELF];

// Whole runs, so that whole pages change hands.
static void swap_parcels(size_t most) {
    bool emptying = random_below(4) == 0;
    for (size_t at = random_below(SHELF), left = 1 + random_below(most); left > 0; left--, at++)
        check_and_release(atomic_exchange(&shelf[at % SHELF], emptying ? nil : make_parcel()));
}

static Class parcel_class; // a walk may send no message

static void count_parcel(void *block, size_t size, void *count) {
    (void)size;
    *(size_t *)count += object_getClass(block) == parcel_class;
}

static void check_that_nothing_is_left(void) {
    for (size_t i = 0; i < SHELF; i++) check_and_release(atomic_exchange(&shelf[i], nil));
    size_t count = 0;
    heap_walk(count_parcel, &count);
    CHECK_EQ(count, 0);
    verify_this_heap();
}

STRESS(busy_threads_free_each_others_objects) {
    parcel_class = [Parcel class];
    stress_run(STRESS_THREADS, 20, ^{
        swap_parcels(300);
        if (random_below(16) == 0) verify_this_heap();
    });
    check_that_nothing_is_left();
}
TEST_AGAIN(also_on_the_debug_heap, busy_threads_free_each_others_objects, "RUSSET_HEAP=debug")

static pthread_key_t late_key;

static void swap_late(void *unused) {
    (void)unused;
    swap_parcels(4);
}

static void *live_briefly(void *stream) {
    seeded_use_stream((uintptr_t)stream);
    swap_parcels(20);
    [make_parcel() autorelease]; // for the end of the thread to release
    if (random_below(4) == 0) pthread_setspecific(late_key, stream);
    if (random_below(64) == 0) verify_this_heap();
    return NULL;
}

STRESS(objects_outlive_thousands_of_threads) {
    parcel_class = [Parcel class];
    pthread_key_create(&late_key, swap_late);
    stress_run(STRESS_THREADS, 125, ^{
        pthread_t threads[4];
        for (size_t i = 0; i < COUNT_OF(threads); i++)
            CHECK_EQ(pthread_create(&threads[i], NULL, live_briefly, (void *)(100 + random_below(1 << 20))), 0);
        swap_parcels(20);
        for (size_t i = 0; i < COUNT_OF(threads); i++) pthread_join(threads[i], NULL);
    });
    check_that_nothing_is_left();
}
