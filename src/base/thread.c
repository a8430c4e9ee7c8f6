#include "base/thread.h"

#include "base/report.h"

#include <pthread.h>
#include <string.h>

_Atomic uint64_t thread_numbers_given;
_Thread_local uint64_t thread_own_number;

static pthread_key_t exit_key;
static _Thread_local void (*exit_functions[THREAD_EXIT_STAGES])(void);

static void run_exit_functions(void *unused) {
    (void)unused;
    for (int stage = 0; stage < THREAD_EXIT_STAGES; stage++) {
        void (*function)(void) = exit_functions[stage];
        exit_functions[stage] = NULL;
        if (function) function();
    }
}

void thread_start_up(void) {
    int error = pthread_key_create(&exit_key, run_exit_functions);
    if (error) fatal("cannot create a thread key: %s", strerror(error));
}

void thread_on_exit(enum thread_exit_stage stage, void (*function)(void)) {
    exit_functions[stage] = function;
    int error = pthread_setspecific(exit_key, exit_functions);
    if (error) fatal("cannot watch for the end of a thread: %s", strerror(error));
}
