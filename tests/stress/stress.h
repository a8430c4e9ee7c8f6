// Runs a step over and over on several threads, for $RUSSET_STRESS_SECONDS or else a moment.
//
// A race needs a thread to stop at just the wrong instruction, which the scheduler alone seldom arranges. So the main
// thread keeps sending the others a signal that makes them nap. Now and then it also forks, and the child takes steps
// amid whatever the lost threads left.
#ifndef RUSSET_TESTS_STRESS_H
#define RUSSET_TESTS_STRESS_H

#include "check.h"
#include "seeded.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// ThreadSanitizer switches the runtime to malloc, so there each case runs again on Russet's own heap.
#if __has_feature(thread_sanitizer)
#define STRESS(name)                                                                                                   \
    static void check_case_##name(void);                                                                               \
    TEST_AGAIN(name##_on_our_heap, name, "RUSSET_HEAP=russet")                                                         \
    TEST(name)
#else
#define STRESS(name) TEST(name)
#endif

enum { STRESS_THREADS = 4, STRESS_CHILD = STRESS_THREADS };

// Which thread is taking the step: one below STRESS_THREADS, or the child of a fork.
static _Thread_local int stress_index = STRESS_CHILD;

typedef void (^stress_step)(void);

static atomic_bool stress_is_over;
static atomic_long stress_steps[STRESS_THREADS];

// Sanitizers and emulators are slow, and their own locks do not survive a fork among threads.
static inline bool stress_is_native(void) {
    const char *runner = getenv("RUSSET_TEST_RUNNER");
    int sanitizers = __has_feature(thread_sanitizer) + __has_feature(address_sanitizer);
    return !sanitizers && !(runner && *runner);
}

static inline double stress_seconds(void) {
    const char *seconds = getenv("RUSSET_STRESS_SECONDS");
    return seconds ? strtod(seconds, NULL) : 0.08;
}

static inline double stress_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Lets a little time pass, of no set length.
static inline void stress_dawdle(void) {
    for (volatile size_t left = random_below(200); left > 0; left--) continue;
}

static inline void stress_nap(int signal) {
    (void)signal;
    int saved = errno;
    nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
    errno = saved;
}

struct stress_worker {
    pthread_t thread;
    stress_step step;
    int index;
};

static inline void *stress_work(void *argument) {
    const struct stress_worker *worker = argument;
    stress_index = worker->index;
    seeded_use_stream((uint64_t)worker->index + 1);
    // Relaxed, so that the harness lends the threads no order.
    while (!atomic_load_explicit(&stress_is_over, memory_order_relaxed)) {
        worker->step();
        atomic_fetch_add_explicit(&stress_steps[worker->index], 1, memory_order_relaxed);
    }
    return NULL;
}

static inline pid_t stress_fork(stress_step step) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child > 0) return child;
    alarm(60);
    for (int i = 0; i < 20; i++) step();
    _exit(EXIT_SUCCESS);
}

static inline bool stress_reap(pid_t child, int options) {
    int status = 0;
    if (waitpid(child, &status, options) != child) return false;
    if (status) FAIL("a child of fork ended with wait status %#x", (unsigned)status);
    return true;
}

static inline bool stress_all_have_taken(int threads, long steps) {
    for (int i = 0; i < threads; i++)
        if (atomic_load_explicit(&stress_steps[i], memory_order_relaxed) < steps) return false;
    return true;
}

// However slow the machine, each thread takes at least `least_steps`, or a twentieth of that when not native.
static inline void stress_run(int threads, long least_steps, stress_step step) {
    seeded_begin();
    alarm((unsigned)stress_seconds() + 100); // a deadlock ends as a failure of its own case
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = stress_nap, .sa_flags = SA_RESTART}, NULL);
    struct stress_worker workers[STRESS_THREADS];
    for (int i = 0; i < threads; i++) {
        workers[i] = (struct stress_worker){.step = step, .index = i};
        CHECK_EQ(pthread_create(&workers[i].thread, NULL, stress_work, &workers[i]), 0);
    }

    bool native = stress_is_native();
    double end = stress_clock() + stress_seconds();
    pid_t child = 0;
    for (long turn = 1;
         stress_clock() < end || !stress_all_have_taken(threads, native ? least_steps : 1 + least_steps / 20); turn++) {
        usleep(native ? (unsigned)random_below(100) : 2000);
        pthread_kill(workers[random_below((size_t)threads)].thread, SIGUSR1);
        if (native && turn % 64 == 16 && (!child || stress_reap(child, WNOHANG))) child = stress_fork(step);
    }
    atomic_store_explicit(&stress_is_over, true, memory_order_relaxed);
    for (int i = 0; i < threads; i++) pthread_join(workers[i].thread, NULL);
    if (child) CHECK(stress_reap(child, 0));
}

#endif
