// Parks a thread in a signal handler, wherever it is, as collectors and profilers do.
#ifndef RUSSET_TESTS_SUSPEND_H
#define RUSSET_TESTS_SUSPEND_H

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>

static sem_t suspend_parked, suspend_resumed;

static inline void suspend_wait(sem_t *semaphore) {
    while (sem_wait(semaphore) != 0) continue;
}

static inline void suspend_park(int signal) {
    (void)signal;
    int saved = errno;
    sem_post(&suspend_parked);
    suspend_wait(&suspend_resumed);
    errno = saved;
}

static inline void suspend(pthread_t thread) {
    sigaction(SIGUSR2, &(struct sigaction){.sa_handler = suspend_park}, NULL);
    pthread_kill(thread, SIGUSR2);
    suspend_wait(&suspend_parked);
}

static inline void resume(void) { sem_post(&suspend_resumed); }

#endif
