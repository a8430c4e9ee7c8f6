// Putting a run loop to sleep, and waking it.
//
// A wake counts. Either the loop sees that the count has moved since its turn began, and does not sleep, or the waker
// sees that it is waiting, and writes to its descriptor.
#include "run_loop.h"

#include <sys/eventfd.h>

static NSRunLoop *waiting_loops;

double loop_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double loop_begin_waiting(struct run *run) {
    NSRunLoop *loop = run->loop;
    NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate];
    LOCK_LOOPS_IN_SCOPE();
    double seconds = fmin(run->deadline - loop_clock(), loop_next_timer_locked(loop, run->mode, nil) - now);
    if (seconds <= 0 || loop->wakes != run->seen_wakes || loop->inputs_changed || run->stopped) return 0;

    loop->waiting = true;
    loop->next_waiting = waiting_loops;
    waiting_loops = loop;
    return seconds;
}

void loop_end_waiting(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    if (!loop->waiting) return;
    NSRunLoop **link = &waiting_loops;
    while (*link != loop) link = &(*link)->next_waiting;
    *link = loop->next_waiting;
    loop->waiting = false;

    eventfd_t ignored;
    if (loop->wakes != loop->innermost->seen_wakes) eventfd_read(loop->wake_descriptor, &ignored);
}

void loop_wake_locked(NSRunLoop *loop) {
    loop->wakes++;
    if (loop->waiting) eventfd_write(loop->wake_descriptor, 1);
}

void loop_will_list_inputs(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    loop->inputs_changed = false;
}

void loop_inputs_changed_locked(NSRunLoop *loop) {
    loop->inputs_changed = true;
    if (loop->waiting) loop_wake_locked(loop);
}

void loop_timer_changed_locked(NSTimer *timer) {
    for (NSRunLoop *loop = waiting_loops; loop; loop = loop->next_waiting) {
        if (NSHashGet(loop->innermost->mode->members, timer)) loop_wake_locked(loop);
    }
}

void russet_run_loop_wake(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    loop_wake_locked(loop);
}

void russet_run_loop_stop(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    if (!loop->innermost) return;
    loop->innermost->stopped = true;
    loop_wake_locked(loop);
}

bool russet_run_loop_is_waiting(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    return loop->waiting;
}
