// test: once
// Far more threads than processors, all at the same few objects.
#include "canary.h"
#include "stress.h"

@interface Perch : NSObject
@property(atomic, retain) Canary *bird;
@end

@implementation Perch
@end

enum { MOST_THREADS = 2000, HELD = 20, ROUNDS = 10 };

static Perch *perch;
static id weak_bird;
static Canary *first_birds[MOST_THREADS];
static long guarded; // by the perch's monitor
static size_t crowd;
static pthread_barrier_t together;

static void *join_crowd(void *place) {
    size_t index = (size_t)((Canary **)place - first_birds);
    first_birds[index] = [Canary new];
    // Together these overflow the count in the isa.
    for (int i = 0; i < HELD; i++) objc_retain(perch);
    pthread_barrier_wait(&together);

    Canary *neighbour = [first_birds[(index + 1) % crowd] retain];
    for (int round = 0; round < ROUNDS; round++) {
        @autoreleasepool {
            perch.bird = round % 2 ? neighbour : [[Canary new] autorelease];
            objc_storeWeak(&weak_bird, perch.bird);
            [objc_loadWeak(&weak_bird) sing];
            free(class_copyMethodList([Perch class], NULL));
            @synchronized(perch) {
                guarded++;
            }
        }
    }
    for (int i = 0; i < HELD; i++) objc_release(perch);
    [neighbour release];
    return NULL;
}

STRESS(a_crowd_leaves_every_count_exact) {
    static pthread_t threads[MOST_THREADS];
    crowd = !stress_is_native() ? 24 : stress_seconds() < 1 ? 300 : MOST_THREADS;
    alarm(100);
    perch = [Perch new];
    pthread_barrier_init(&together, NULL, (unsigned)crowd);
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 256 << 10);
    for (size_t i = 0; i < crowd; i++) CHECK_EQ(pthread_create(&threads[i], &small, join_crowd, &first_birds[i]), 0);
    for (size_t i = 0; i < crowd; i++) pthread_join(threads[i], NULL);

    CHECK_EQ(guarded, crowd * ROUNDS);
    CHECK_EQ([perch retainCount], 1);
    perch.bird = nil;
    for (size_t i = 0; i < crowd; i++) CHECK_EQ([first_birds[i] retainCount], 1);
    for (size_t i = 0; i < crowd; i++) [first_birds[i] release];
    CHECK_EQ(canaries_alive, 0);
    CHECK_EQ(weak_bird, nil);
    [perch release];
}
