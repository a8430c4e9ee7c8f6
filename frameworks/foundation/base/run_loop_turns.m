// Running a loop: the order of events in each turn, as Apple's Threading Programming Guide gives it.
#include "run_loop.h"

#import "GSPrivate.h"

static void tell_observers(struct run *run, loop_activity activity) {
    @autoreleasepool {
        for (id observer in loop_items(run->loop, run->mode, LOOP_OBSERVER)) {
            if (loop_still_holds(run->mode, observer)) [observer loopDidReach:activity];
        }
    }
}

static bool perform_sources(struct run *run, bool only_one) {
    bool performed = false;
    for (id source in loop_items(run->loop, run->mode, LOOP_SOURCE)) {
        @autoreleasepool {
            if (loop_still_holds(run->mode, source) && [source performIfSignalled]) performed = true;
        }
        if (performed && only_one) break;
    }
    return performed;
}

// Returns whether a source was handled. Blocks are not sources, and timers seldom.
static bool take_turn(struct run *run, bool may_wait, bool only_one_source) {
    NSString *mode = run->mode->name;
    {
        LOCK_LOOPS_IN_SCOPE();
        run->seen_wakes = run->loop->wakes;
    }
    tell_observers(run, LOOP_BEFORE_TIMERS);
    tell_observers(run, LOOP_BEFORE_SOURCES);
    bool handled = loop_make_calls(run);
    if (perform_sources(run, only_one_source)) {
        loop_make_calls(run);
        handled = true;
    }
    GSPrivateNotifyASAP(mode);

    may_wait = may_wait && !handled;
    if (may_wait) tell_observers(run, LOOP_BEFORE_WAITING);
    // Notifications that wait for an idle loop go out as soon as a poll finds nothing.
    bool has_idle_work = GSPrivateNotifyMore(mode);
    loop_will_list_inputs(run->loop);
    NSData *polled = loop_poll_inputs(run, may_wait && !has_idle_work && !loop_mode_is_empty(run->loop, run->mode));
    if (may_wait) tell_observers(run, LOOP_AFTER_WAITING);

    handled |= loop_deliver_inputs(run, polled);
    handled |= loop_fire_timers(run) && run->timer_is_source;
    handled |= loop_make_calls(run);
    GSPrivateNotifyASAP(mode);
    handled |= run->saw_task_end;
    run->saw_task_end = false;
    if (!handled) GSPrivateNotifyIdle(mode);
    return handled;
}

static loop_result turn_result(struct run *run, bool may_wait, bool return_after_source) {
    @autoreleasepool {
        if (take_turn(run, may_wait, return_after_source) && return_after_source) return LOOP_HANDLED_SOURCE;
    }
    if (loop_clock() >= run->deadline) return LOOP_TIMED_OUT;
    @autoreleasepool {
        bool is_empty = loop_mode_is_empty(run->loop, run->mode);
        LOCK_LOOPS_IN_SCOPE();
        return run->stopped ? LOOP_STOPPED : is_empty ? LOOP_FINISHED : LOOP_GOES_ON;
    }
}

static RussetLoopMode *mode_with_work(NSRunLoop *loop, NSString *name) {
    RussetLoopMode *mode;
    {
        LOCK_LOOPS_IN_SCOPE();
        mode = loop_mode_locked(loop, name, false);
    }
    return mode && !loop_mode_is_empty(loop, mode) ? mode : nil;
}

RussetLoopMode *loop_runnable_mode(NSRunLoop *loop, NSString *name) {
    if (!name) [NSException raise:NSInvalidArgumentException format:@"A run loop cannot run without a mode"];
    if ([name isEqualToString:NSRunLoopCommonModes]) return nil;
    @autoreleasepool {
        GSPrivateNotifyASAP(name);
        RussetLoopMode *mode = mode_with_work(loop, name);
        if (mode) return mode;
        // Another thread's message may be all that there is to do.
        [GSRunLoopInfoForThread(nil) fire];
        return mode_with_work(loop, name);
    }
}

static void set_innermost(NSRunLoop *loop, struct run *run) {
    LOCK_LOOPS_IN_SCOPE();
    loop->innermost = run;
}

loop_result loop_run(NSRunLoop *loop, RussetLoopMode *mode, NSTimeInterval seconds, bool return_after_source,
                     bool timer_is_source) {
    struct run run = {.loop = loop,
                      .mode = mode,
                      .outer = loop->innermost,
                      .deadline = loop_clock() + fmax(seconds, 0),
                      .timer_is_source = timer_is_source};
    loop_result result = LOOP_GOES_ON;
    set_innermost(loop, &run);
    @try {
        tell_observers(&run, LOOP_ENTRY);
        while (result == LOOP_GOES_ON) result = turn_result(&run, seconds > 0, return_after_source);
        tell_observers(&run, LOOP_EXIT);
    } @finally {
        set_innermost(loop, run.outer);
    }
    return result;
}

loop_result russet_run_loop_run(NSString *name, NSTimeInterval seconds, bool return_after_source) {
    NSRunLoop *loop = [NSRunLoop currentRunLoop];
    RussetLoopMode *mode = loop_runnable_mode(loop, name);
    return mode ? loop_run(loop, mode, seconds, return_after_source, false) : LOOP_FINISHED;
}
