// Many threads at one object: its count, its atomic properties, its associations and its monitor.
#include "canary.h"
#include "stress.h"

STRESS(a_count_overflows_and_comes_back_exactly) {
    Canary *canary = [Canary new];
    stress_run(STRESS_THREADS, 10, ^{
        // The isa holds 4,096 before it spills, so the total keeps crossing that, and sometimes goes far beyond.
        size_t held = random_below(random_below(8) ? 3000 : 12000);
        for (size_t i = 0; i < held; i++) objc_retain(canary);
        CHECK([canary retainCount] > held);
        for (size_t i = 0; i < held; i++) objc_release(canary);
        [canary sing];
    });
    CHECK_EQ([canary retainCount], 1);
    [canary release];
    CHECK_EQ(canaries_alive, 0);
}

@interface Cage : NSObject
@property(atomic, retain) Canary *bird;
@end

@implementation Cage
@end

STRESS(atomic_getters_give_live_objects_and_monitors_exclude) {
    static long guarded; // by the cage's monitor
    static atomic_long entries;
    static const char key;
    Cage *cage = [Cage new];
    [Canary class];
    stress_run(STRESS_THREADS, 5000, ^{
        @autoreleasepool {
            switch (random_below(5)) {
            case 0: cage.bird = [[Canary new] autorelease]; break;
            case 1: [cage.bird sing]; break;
            case 2: objc_setAssociatedObject(cage, &key, [[Canary new] autorelease], OBJC_ASSOCIATION_RETAIN); break;
            case 3: [objc_getAssociatedObject(cage, &key) sing]; break;
            default:
                @synchronized(cage) {
                    long before = guarded;
                    stress_dawdle();
                    guarded = before + 1;
                }
                atomic_fetch_add_explicit(&entries, 1, memory_order_relaxed);
            }
        }
    });
    CHECK_EQ(guarded, entries);
    cage.bird = nil;
    [cage release];
    CHECK_EQ(canaries_alive, 0);
}

// The isa says whether there are any, so it must say so as soon as there is one, whoever came first.
STRESS(a_thread_reads_back_the_association_that_it_set) {
    static const char keys[STRESS_THREADS + 1];
    Cage *cage = [Cage new];
    [Canary class];
    stress_run(STRESS_THREADS, 5000, ^{
        @autoreleasepool {
            if (random_below(2)) cage.bird = [[Canary new] autorelease];
            Canary *owner = cage.bird;
            if (!owner) return;
            objc_setAssociatedObject(owner, &keys[stress_index], cage, OBJC_ASSOCIATION_ASSIGN);
            CHECK_EQ(objc_getAssociatedObject(owner, &keys[stress_index]), cage);
        }
    });
    cage.bird = nil;
    [cage release];
}
