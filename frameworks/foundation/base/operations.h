// What NSOperation and NSOperationQueue know of each other.
//
// Subclasses override an operation's getters and take locks of their own in them. So no method that could be
// overridden is sent, and no observer is told anything, while an operation's or a queue's lock is held.
#pragma once

#include "remedies.h"

#include <pthread.h>
#include <sys/queue.h>

// An operation's place in its queue. The queue's lock guards it.
struct queue_entry {
    NSOperation *operation;
    TAILQ_ENTRY(queue_entry) in_queue, in_line;
    uint64_t serial; // the order of adding
    enum { ENTRY_ABSENT, ENTRY_WAITING, ENTRY_IN_LINE, ENTRY_STARTED } state;
    int line; // which of the queue's lines it is in, if any
    bool is_barrier;
};

@interface NSOperation () {
  @package
    struct queue_entry _russetEntry;
}

/// Gives the operation to a queue, which it keeps alive until it has finished. False if it has had one before.
- (BOOL)russet_joinQueue:(NSOperationQueue *)queue;

/// Finishes an operation whose -start left off early, unless its class tells for itself when it is finished.
- (void)russet_finishIfPlain;

@end

@interface NSOperationQueue ()

/// The operation may have become ready, or changed its priority.
- (void)russet_reconsider:(NSOperation *)operation;

- (void)russet_removeFinished:(NSOperation *)operation;

@end

static inline void operation_unlock(pthread_mutex_t **lock) { pthread_mutex_unlock(*lock); }

// Holds a lock until the end of the scope.
#define HOLD(lock)                                                                                                     \
    __attribute__((cleanup(operation_unlock))) pthread_mutex_t *held = &(lock);                                        \
    pthread_mutex_lock(held)

__attribute__((noreturn)) static inline void operation_refuse(id object, SEL selector, NSString *reason) {
    [NSException raise:NSInvalidArgumentException
                format:@"-[%s %s]: %@", object_getClassName(object), sel_getName(selector), reason];
    __builtin_unreachable();
}
