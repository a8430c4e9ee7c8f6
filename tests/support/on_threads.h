// Runs a block on other threads.
#ifndef RUSSET_TESTS_ON_THREADS_H
#define RUSSET_TESTS_ON_THREADS_H

#include "check.h"

#include <pthread.h>

struct thread_job {
    __unsafe_unretained void (^body)(int index);
    pthread_barrier_t *start;
    int index;
};

static inline void *run_thread_job(void *argument) {
    struct thread_job *job = (struct thread_job *)argument;
    pthread_barrier_wait(job->start);
    job->body(job->index);
    return NULL;
}

// Starts up to 8 threads together, gives each its index, and returns when all have exited.
static inline void on_threads(int count, void (^body)(int index)) {
    enum { MOST = 8 };
    CHECK(count <= MOST);
    pthread_t threads[MOST];
    struct thread_job jobs[MOST];
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, (unsigned)count);
    for (int i = 0; i < count; i++) {
        jobs[i].body = body;
        jobs[i].start = &start;
        jobs[i].index = i;
        CHECK_EQ(pthread_create(&threads[i], NULL, run_thread_job, &jobs[i]), 0);
    }
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&start);
}

#endif
