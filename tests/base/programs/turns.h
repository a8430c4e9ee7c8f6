// Runs two blocks on two threads, one after the other, in a way that gives ThreadSanitizer no order between them.
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static atomic_int turn;

static void pass_turn(int next) { atomic_store_explicit(&turn, next, memory_order_relaxed); }

static void await_turn(int wanted) {
    while (atomic_load_explicit(&turn, memory_order_relaxed) != wanted) sched_yield();
}

static void *take_second_turn(void *block) {
    await_turn(1);
    ((void (^)(void))block)();
    return NULL;
}

static void in_turn(void (^first)(void), void (^second)(void)) {
    pthread_t thread;
    pass_turn(0);
    pthread_create(&thread, NULL, take_second_turn, (void *)second);
    first();
    pass_turn(1);
    pthread_join(thread, NULL);
}
