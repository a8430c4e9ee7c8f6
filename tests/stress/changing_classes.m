// Classes that change, grow and get initialized while other threads send them messages.
#include "stress.h"

#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/runtime.h>

static long send_number(id receiver, SEL selector) { return ((long (*)(id, SEL))objc_msgSend)(receiver, selector); }

static Class make_class(Class superclass) {
    static atomic_long serial;
    char name[32];
    snprintf(name, sizeof name, "Made%ld", atomic_fetch_add_explicit(&serial, 1, memory_order_relaxed));
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

// Swizzling

enum { VERSIONS = 64 };

STRESS(no_thread_meets_a_method_once_it_is_replaced) {
    static IMP imps[VERSIONS];
    static atomic_long begun, finished; // versions of the method, which only thread 0 changes
    SEL selector = sel_registerName("version");
    for (long i = 0; i < VERSIONS; i++) imps[i] = imp_implementationWithBlock(^{ return i; });
    Class base = make_class([NSObject class]), leaf = make_class(make_class(base));
    class_addMethod(base, selector, imps[0], "q@:");
    id of_base = [base new], of_leaf = [leaf new];

    stress_run(STRESS_THREADS, 5000, ^{
        if (stress_index == 0) {
            IMP imp = imps[++begun % VERSIONS];
            if (random_below(2))
                class_replaceMethod(base, selector, imp, "q@:");
            else
                method_setImplementation(class_getInstanceMethod(base, selector), imp);
            finished++;
            stress_dawdle();
            return;
        }
        long oldest = finished, seen = send_number(random_below(2) ? of_base : of_leaf, selector), newest = begun;
        CHECK((seen - oldest % VERSIONS + VERSIONS) % VERSIONS <= newest - oldest);
    });
    [of_base release];
    [of_leaf release];
}

// Cache growth

enum { SELECTORS = 512 };

static long answer_even(id self __attribute__((unused)), SEL selector) { return (long)sel_getName(selector); }
static long answer_odd(id self __attribute__((unused)), SEL selector) { return -(long)sel_getName(selector); }

STRESS(a_growing_cache_gives_each_selector_its_own_method) {
    static SEL selectors[SELECTORS];
    static pthread_rwlock_t in_use = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    static Class current;
    Class base = make_class([NSObject class]);
    for (size_t i = 0; i < SELECTORS; i++) {
        char name[32];
        snprintf(name, sizeof name, "selector%zu", i);
        selectors[i] = sel_registerName(name);
        class_addMethod(object_getClass(base), selectors[i], i % 2 ? (IMP)answer_odd : (IMP)answer_even, "q@:");
    }
    current = make_class(base);

    stress_run(STRESS_THREADS, 20, ^{
        if (stress_index != STRESS_CHILD) pthread_rwlock_rdlock(&in_use);
        for (int send = 0; send < 300; send++) {
            size_t i = random_below(random_below(2) ? 8 : SELECTORS);
            CHECK_EQ(send_number(current, selectors[i]),
                     i % 2 ? -(long)sel_getName(selectors[i]) : (long)sel_getName(selectors[i]));
        }
        if (stress_index != STRESS_CHILD) pthread_rwlock_unlock(&in_use);
        if (stress_index != 0) return;

        // A cache grows only once, so start afresh.
        Class fresh = make_class(base), old = current;
        pthread_rwlock_wrlock(&in_use);
        current = fresh;
        pthread_rwlock_unlock(&in_use);
        objc_disposeClassPair(old);
    });
}

// +initialize

enum { RING = 6 };

// Classes whose +initialize messages another of them, so that threads that start at different ones wait in a circle.
static struct member {
    Class cls, messaged;
    atomic_int runs;
    bool finished; // plain, so that ThreadSanitizer checks that +initialize orders it
} ring[RING];

static pthread_barrier_t together;

static void initialize_member(Class self, SEL selector __attribute__((unused))) {
    struct member *member = ring;
    while (member->cls != self) member++;
    atomic_fetch_add_explicit(&member->runs, 1, memory_order_relaxed);
    sched_yield();
    [member->messaged hash];
    member->finished = true;
}

static void build_ring(void) {
    for (size_t i = 0; i < RING; i++) {
        ring[i] = (struct member){
            .cls = make_class(i && random_below(3) == 0 ? ring[random_below(i)].cls : [NSObject class])};
        class_addMethod(object_getClass(ring[i].cls), @selector(initialize), (IMP)initialize_member, "v@:");
    }
    for (size_t i = 0; i < RING; i++) ring[i].messaged = ring[random_below(RING)].cls;
}

static void take_ring_apart(void) {
    for (size_t i = RING; i-- > 0;) {
        CHECK_EQ(ring[i].runs, 1);
        objc_disposeClassPair(ring[i].cls);
    }
}

STRESS(circles_of_initialize_end_and_run_each_once) {
    static bool stopping;
    pthread_barrier_init(&together, NULL, STRESS_THREADS);
    [NSObject class];
    stress_run(STRESS_THREADS, 20, ^{
        if (stress_index == STRESS_CHILD) {
            [[make_class([NSObject class]) new] release]; // a child may only initialize a class with no method for it
            return;
        }
        // The threads keep in step, so they must agree on when to stop.
        do {
            if (stress_index == 0) build_ring();
            pthread_barrier_wait(&together);
            for (size_t at = random_below(RING), left = RING; left > 0; left--, at = (at + 1) % RING) {
                [ring[at].cls hash];
                CHECK(ring[at].finished);
            }
            if (stress_index == 0) stopping = stress_is_over;
            pthread_barrier_wait(&together);
            if (stress_index == 0) take_ring_apart();
            atomic_fetch_add_explicit(&stress_steps[stress_index], 1, memory_order_relaxed);
        } while (!stopping);
    });
}
