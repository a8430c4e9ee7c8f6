// One thread runs a class's +initialize, and others wait for it. All state here is under runtime_lock.
//
// Two threads can each be inside a +initialize that messages the other's class. The one whose wait would close the
// circle goes ahead, and meets a class that is half initialized, just as a single thread would have.
#include "dispatch/initialize.h"

#include "abi/messenger.h"
#include "base/lock.h"
#include "base/os.h"
#include "base/thread.h"
#include "class/method.h"
#include "class/pair.h"
#include "class/realize.h"
#include "class/selector.h"
#include "dispatch/initialize_callbacks.h"
#include "dispatch/initialize_fork.h"
#include "dispatch/lookup.h"
#include "trace/trace.h"

#include <limits.h>

// Waiting

struct waiter {
    struct link link;
    uint64_t thread;
    Class awaited;
};

static struct link *waiters;
static atomic_uint progress; // what waiters sleep on

static Class awaited_by(uint64_t thread) {
    for (struct link *link = waiters; link; link = link->next) {
        const struct waiter *waiter = LINK_OWNER(link, struct waiter, link);
        if (waiter->thread == thread) return waiter->awaited;
    }
    return Nil;
}

// Whether the class's initialization is this thread's, or cannot end before this thread goes on.
static bool depends_on_this_thread(Class cls) {
    for (uint64_t steps = 0; cls && steps <= thread_numbers_given; steps++) {
        const struct class_info *info = class_info(cls);
        if (info->initialize_state == INITIALIZE_DONE) return false;
        if (info->initializing_thread == thread_number()) return true;
        cls = awaited_by(info->initializing_thread);
    }
    return false;
}

static void wait_for_progress(Class cls) {
    struct waiter waiter = {.thread = thread_number(), .awaited = cls};
    list_push(&waiters, &waiter.link);
    unsigned seen = progress;
    lock_release(locks.runtime_lock);
    os_wait(&progress, seen);
    lock_acquire(locks.runtime_lock);
    list_remove(&waiter.link);
}

// Finishing

// A class initialized inside its superclass's +initialize is finished only when that one is.
static void settle(Class cls) {
    struct class_info *info = class_info(cls);
    const struct class_info *super = class_super(cls) ? class_info(class_super(cls)) : NULL;
    bool must_wait =
        super && super->initialize_state != INITIALIZE_DONE && super->initialize_state != INITIALIZE_NOT_STARTED;
    if (must_wait) {
        info->initialize_state = INITIALIZE_AWAITING_SUPERCLASS;
        info->initializing_thread = super->initializing_thread;
    } else {
        if (options.print_initialize_methods) report("INITIALIZE: %s is ready for any thread", class_name(cls));
        info->initialize_state = INITIALIZE_DONE;
        flags_update_locked(cls);
        flags_update_locked(class_meta(cls));
    }
    for (struct link *link = info->subclasses; link; link = link->next) {
        const struct class_info *subclass = LINK_OWNER(link, struct class_info, sibling);
        if (subclass->initialize_state == INITIALIZE_AWAITING_SUPERCLASS) settle(subclass->cls);
    }
}

static void finish_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    settle(cls);
    progress++;
    if (waiters) os_wake(&progress, INT_MAX);
}

static void finish(const Class *cls) {
    HOLD(locks.runtime_lock);
    finish_locked(*cls);
}

static void skip_after_fork(Class cls) {
    initialize_fork_allow_skipping_locked(cls);
    finish_locked(cls);
}

void initialize_after_fork(bool parent_had_threads) {
    waiters = NULL;
    initialize_fork_note(parent_had_threads);
}

// Starting

// True if it falls to this thread to send +initialize. Otherwise returns once the class may be messaged.
static bool claim_or_wait(Class cls, const struct initialize_callback **callbacks) {
    HOLD(locks.runtime_lock);
    struct class_info *info = class_info(cls);
    if (info->initialize_state == INITIALIZE_NOT_STARTED) {
        info->initialize_state = INITIALIZE_RUNNING;
        info->initializing_thread = thread_number();
        *callbacks = initialize_callbacks_locked();
        if (!initialize_fork_forbids_sending()) return true;
        skip_after_fork(cls);
        return false;
    }
    while (info->initialize_state != INITIALIZE_DONE && !depends_on_this_thread(cls)) {
        if (initialize_fork_lost_thread(info->initializing_thread))
            skip_after_fork(cls);
        else
            wait_for_progress(cls);
    }
    return false;
}

void initialize_slow(Class cls) {
    cls = class_info(realize(cls))->instance_class;
    if (class_super(cls)) initialize(class_super(cls));
    // A duplicate shares its original's class methods, and so its +initialize.
    if (!pair_owns_meta(cls)) initialize(class_meta(cls));

    const struct initialize_callback *callbacks = NULL;
    if (!claim_or_wait(cls, &callbacks)) return;
    const Class finished ON_SCOPE_EXIT(finish) = cls; // even if +initialize throws
    TRACE_STEP(INITIALIZE, .cls = cls,
               .method = pair_owns_meta(cls) ? method_find(class_meta(cls), SELECTOR(initialize)) : NULL);
    initialize_callbacks_run(callbacks, cls);
    if (options.print_initialize_methods) report("INITIALIZE: +[%s initialize] begins", class_name(cls));
    if (pair_owns_meta(cls) && lookup_quietly(class_meta(cls), SELECTOR(initialize)))
        SEND(void, cls, SELECTOR(initialize));
}
