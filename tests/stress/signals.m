// test: no-checker
// Counting in signal handlers, and beside threads that are suspended in the middle of it.
#include "stress.h"
#include "suspend.h"

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <sys/mman.h>

enum { SPARE = 100 }; // references, so that a lost update is a wrong count and not a crash

static id make_object(void) { return [NSObject new]; }

static id make_block(void) {
    int captured = 1;
    return (id)Block_copy(^{ (void)captured; });
}

static void retain_times(id object, long times) {
    while (times-- > 0) objc_retain(object);
}

static void release_times(id object, long times) {
    while (times-- > 0) objc_release(object);
}

// Runs `work` over and over, while a timer interrupts it with `handle`, until that has run so many times.
static void (^on_tick)(int tick);
static atomic_int ticks, last_tick;

static void tick(int signal) {
    (void)signal;
    if (ticks < last_tick) on_tick(ticks++);
}

static void interrupt(int times, void (^handle)(int tick), void (^work)(void)) {
    on_tick = handle;
    last_tick = times;
    timer_t timer;
    long interval = stress_is_native() ? 40000 : 400000;
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL);
    CHECK_EQ(
        timer_create(CLOCK_MONOTONIC, &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1}, &timer),
        0);
    timer_settime(timer, 0, &(struct itimerspec){{0, interval}, {0, interval}}, NULL);
    alarm(60);
    while (ticks < times) work();
    timer_delete(timer);
}

static void count_in_handler_too(id object) {
    enum { TICKS = 600 };
    retain_times(object, SPARE);
    interrupt(
        TICKS, ^(int number) { retain_times(object, 2), release_times(object, number % 2); },
        ^{ objc_release(objc_retain(object)); });
    CHECK_EQ([object retainCount], 1 + SPARE + TICKS * 3 / 2);
}

TEST(a_handler_counts_the_object_that_it_interrupted) { count_in_handler_too(make_object()); }
TEST(or_the_block) { count_in_handler_too(make_block()); }

// A timer seldom strikes at the worst instruction, the one that writes the count. A write to a read-only page does.

static id trapped;
static void (^in_trap)(void);

static void protect_trapped(int protection) {
    size_t size = (size_t)getpagesize();
    CHECK_EQ(mprotect((char *)trapped - (uintptr_t)trapped % size, size, protection), 0);
}

static void on_trap(int signal) {
    (void)signal;
    protect_trapped(PROT_READ | PROT_WRITE);
    in_trap();
}

static void stop_at_each_write(id object, void (^meanwhile)(void)) {
    if (!stress_is_native()) check_skip("an emulator resumes a faulting instruction in its own way");
    alarm(60);
    retain_times(trapped = object, SPARE);
    in_trap = meanwhile;
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_trap}, NULL);
    protect_trapped(PROT_READ);
    objc_release(object);
    CHECK_EQ([object retainCount], 1 + SPARE);
    protect_trapped(PROT_READ);
    objc_retain(object);
    CHECK_EQ([object retainCount], 1 + SPARE + 2);
}

static void retain_trapped_here(void) { objc_retain(trapped); }

static void retain_trapped_on_another_thread(void) {
    pthread_t other;
    CHECK_EQ(pthread_create(&other, NULL, (void *(*)(void *))(void *)objc_retain, trapped), 0);
    pthread_join(other, NULL);
}

TEST(a_handler_counts_just_before_the_write_of_a_count) {
    stop_at_each_write(make_object(), ^{ retain_trapped_here(); });
}
TEST(or_of_a_blocks_count) {
    stop_at_each_write(make_block(), ^{ retain_trapped_here(); });
}
TEST(another_thread_counts_just_before_the_write) {
    stop_at_each_write(make_object(), ^{ retain_trapped_on_another_thread(); });
}
TEST(or_just_before_that_of_a_block) {
    stop_at_each_write(make_block(), ^{ retain_trapped_on_another_thread(); });
}

// Both keep crossing the points where part of the count moves to the side table and back.
TEST(also_while_the_count_overflows) {
    enum { TICKS = 600, MANY = 5000 };
    id object = make_object();
    retain_times(object, SPARE);
    interrupt(
        TICKS, ^(int number) { number % 2 ? release_times(object, MANY / 4) : retain_times(object, MANY / 4); },
        ^{
            retain_times(object, MANY);
            for (int i = 0; i < 20; i++) CHECK([object retainCount] > MANY);
            release_times(object, MANY);
        });
    CHECK_EQ([object retainCount], 1 + SPARE);
}

enum { STRANGERS = 100 };
static id strangers[STRANGERS];
static pthread_barrier_t all_are_made;

// No thread exits before all have their objects, so each object has a page of its own.
static void *make_stranger(void *place) {
    *(id *)place = make_object();
    pthread_barrier_wait(&all_are_made);
    return NULL;
}

// The handler has to share a page, while the code that it interrupts takes pages and gives them back.
TEST(a_handler_counts_other_threads_objects_while_this_one_allocates) {
    objc_release(make_object());
    pthread_t threads[STRANGERS];
    pthread_barrier_init(&all_are_made, NULL, STRANGERS);
    for (int i = 0; i < STRANGERS; i++) CHECK_EQ(pthread_create(&threads[i], NULL, make_stranger, &strangers[i]), 0);
    for (int i = 0; i < STRANGERS; i++) pthread_join(threads[i], NULL);

    interrupt(
        STRANGERS, ^(int number) { objc_retain(strangers[number]); },
        ^{
            static id batch[1000];
            for (int i = 0; i < 1000; i++) batch[i] = class_createInstance([NSObject class], 4000);
            for (int i = 0; i < 1000; i++) objc_release(batch[i]);
        });
    for (int i = 0; i < STRANGERS; i++) CHECK_EQ([strangers[i] retainCount], 2);
}

// Suspension

static _Atomic(id) offered;
static atomic_bool may_stop;
static sem_t step_done;

// It stays, so that the next owner inherits nothing from it.
static void *own(void *make) {
    id object = ((id(*)(void))make)();
    retain_times(object, SPARE);
    offered = object;
    sem_post(&step_done);
    while (!atomic_load_explicit(&may_stop, memory_order_relaxed)) objc_release(objc_retain(object));
    sem_post(&step_done);
    for (;;) pause();
}

static void count_beside_suspended_owners(id (*make)(void)) {
    alarm(60);
    for (int round = 0; round < 25; round++) {
        pthread_t owner;
        may_stop = false;
        CHECK_EQ(pthread_create(&owner, NULL, own, (void *)make), 0);
        suspend_wait(&step_done);
        usleep(50);
        suspend(owner);
        retain_times(offered, 3);
        may_stop = true;
        resume();
        suspend_wait(&step_done);
        CHECK_EQ([offered retainCount], 1 + SPARE + 3);
    }
}

TEST(a_thread_counts_an_object_whose_maker_is_suspended) { count_beside_suspended_owners(make_object); }
TEST(or_a_block_of_such_a_maker) { count_beside_suspended_owners(make_block); }
