// Ways of reaching an object that do not own it, racing with its last release.
#include "canary.h"
#include "stress.h"

#include <Block.h>

enum { SLOTS = 4 };

// Weak references

static id weak_slots[SLOTS];

// A canary, a block that owns one, or an object that dies without running any code.
static id make_target(void) {
    size_t kind = random_below(3);
    if (kind == 0) return [NSObject new];
    Canary *canary = [Canary new];
    if (kind == 1) return canary;
    id block = (id)Block_copy(^{ [canary sing]; });
    [canary release];
    return block;
}

static void load_and_use(id *slot) {
    id object = objc_loadWeakRetained(slot);
    if (!object) return;
    stress_dawdle();
    CHECK([object retainCount] > 0);
    if ([object isKindOfClass:[Canary class]])
        [object sing];
    else if ([object class] != [NSObject class])
        ((void (^)(void))object)();
    [object release];
}

STRESS(a_weak_load_gives_a_live_object_or_nil) {
    [Canary class];
    stress_run(STRESS_THREADS, 5000, ^{
        id *slot = &weak_slots[random_below(SLOTS)], local;
        size_t action = random_below(8);
        if (action < 3) {
            id object = make_target();
            objc_storeWeak(slot, object);
            stress_dawdle();
            [object release];
        } else if (action < 6) {
            load_and_use(slot);
        } else {
            (action == 6 ? objc_copyWeak : objc_moveWeak)(&local, slot);
            load_and_use(&local);
            objc_destroyWeak(&local);
        }
    });
    for (size_t i = 0; i < SLOTS; i++) CHECK_EQ(weak_slots[i], nil);
    CHECK_EQ(canaries_alive, 0);
}
TEST_AGAIN(also_with_a_raw_isa, a_weak_load_gives_a_live_object_or_nil, "OBJC_DISABLE_NONPOINTER_ISA=YES")

// One thread stores, and the other moves out what is there. So each store must be seen by one move.
STRESS(moving_from_an_empty_weak_variable_loses_no_store) {
    static atomic_long moved;
    id object = [NSObject new];
    stress_run(2, 100, ^{
        if (stress_index == 0) {
            long before = moved;
            objc_storeWeak(&weak_slots[0], object);
            for (long enough = stress_steps[1] + 3; moved == before && !stress_is_over; sched_yield())
                CHECK(stress_steps[1] < enough || moved > before);
        } else if (stress_index == 1) {
            for (int i = 0; i < 100; i++) {
                id local;
                objc_moveWeak(&local, &weak_slots[0]);
                if (local) moved++;
                objc_destroyWeak(&local);
            }
            sched_yield();
        }
    });
    id left = objc_loadWeakRetained(&weak_slots[0]);
    CHECK_EQ(moved + (left != nil), stress_steps[0]);
    [left release];
    [object release];
}

// A cache that does not retain, and that each object leaves in its -dealloc

static pthread_mutex_t cache_mutex = PTHREAD_MUTEX_INITIALIZER;
static id cache[SLOTS];

static void lock_cache(void) { pthread_mutex_lock(&cache_mutex); }
static void unlock_cache(void) { pthread_mutex_unlock(&cache_mutex); }

@interface Cached : Canary
@end

@implementation Cached
- (void)dealloc {
    stress_dawdle();
    lock_cache();
    for (size_t i = 0; i < SLOTS; i++)
        if (cache[i] == self) cache[i] = nil;
    unlock_cache();
    [super dealloc];
}
@end

STRESS(try_retain_never_revives_an_object) {
    [Cached class];
    pthread_atfork(lock_cache, unlock_cache, unlock_cache);
    stress_run(STRESS_THREADS, 5000, ^{
        id *place = &cache[random_below(SLOTS)];
        lock_cache();
        if (!*place || !_objc_rootTryRetain(*place)) *place = [Cached new];
        id object = *place;
        unlock_cache();
        stress_dawdle();
        [object sing];
        [object release];
    });
    CHECK_EQ(canaries_alive, 0);
}
