// Classes whose +initialize is a block, and threads that run one, for tests that stage races.
//
// Copying a block retains the classes that it captures, which is a first message. So tests keep classes in __block
// variables, which are not retained.
#ifndef RUSSET_TESTS_DISPATCH_THREADS_H
#define RUSSET_TESTS_DISPATCH_THREADS_H

#include "reflection.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static inline Class class_initialized_by(Class superclass, const char *name, void (^initialize)(Class cls)) {
    Class cls = new_subclass(superclass, name);
    class_addMethod(object_getClass(cls), @selector(initialize), imp_implementationWithBlock(initialize), "v@:");
    return cls;
}

static inline void *run_block(void *block) {
    ((void (^)(void))block)();
    [(id)block release];
    return NULL;
}

static inline pthread_t start(void (^block)(void)) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, run_block, [block copy]), 0);
    return thread;
}

static inline void finish(pthread_t thread) { CHECK_EQ(pthread_join(thread, NULL), 0); }

static inline void wait_for(atomic_int *counter, int value) {
    while (*counter < value) usleep(100);
}

// Gives a thread that ought to be blocked the time to get through if it is not. No right result depends on how long.
static inline void linger(void) { usleep(20000); }

#endif
