// A run loop's timers. A date may change at any time, so they are kept in no order, and each turn reads them all.
#include "run_loop.h"

// A timer whose callout is running the loop does not fire again meanwhile.
static bool can_fire_locked(NSRunLoop *loop, NSTimer *timer) {
    for (struct run *run = loop->innermost; run; run = run->outer) {
        if (run->firing == timer) return false;
    }
    return [timer isValid];
}

static NSTimeInterval date_locked(NSTimer *timer) { return [timer->_date timeIntervalSinceReferenceDate]; }

NSTimeInterval loop_next_timer_locked(NSRunLoop *loop, RussetLoopMode *mode, NSTimer *ignored) {
    NSTimeInterval next = INFINITY;
    for (NSTimer *timer in mode->items[LOOP_TIMER]) {
        if (timer != ignored && can_fire_locked(loop, timer)) next = fmin(next, date_locked(timer));
    }
    return next;
}

NSTimeInterval russet_run_loop_next_timer(NSRunLoop *loop, NSString *name) {
    LOCK_LOOPS_IN_SCOPE();
    RussetLoopMode *mode = loop_mode_locked(loop, name, false);
    return mode ? loop_next_timer_locked(loop, mode, loop->housekeeping) : INFINITY;
}

struct due {
    NSTimeInterval date;
    NSUInteger place;
};

static int compare_due(const void *first, const void *second) {
    const struct due *a = first, *b = second;
    if (a->date != b->date) return a->date < b->date ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

// Notes the timer as firing, unless an earlier callout has removed it, moved it, or fired it in a run of its own.
static bool begin_firing(struct run *run, NSTimer *timer, NSTimeInterval date) {
    LOCK_LOOPS_IN_SCOPE();
    if (!NSHashGet(run->mode->members, timer) || !can_fire_locked(run->loop, timer)) return false;
    if (date_locked(timer) != date) return false;
    run->firing = timer;
    return true;
}

// Moves a repeating timer to the next of its times that is still to come, unless its callout has chosen a date.
static void end_firing(struct run *run, NSTimer *timer, NSTimeInterval date) {
    NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate], interval = [timer timeInterval];
    NSTimeInterval next = interval > 0 ? date + interval * (floor(fmax(now - date, 0) / interval) + 1) : date;
    NSDate *next_date = [NSDate dateWithTimeIntervalSinceReferenceDate:isfinite(next) ? next : now + interval];
    {
        LOCK_LOOPS_IN_SCOPE();
        run->firing = nil;
        if (interval > 0 && date_locked(timer) == date) {
            [timer->_date autorelease];
            timer->_date = [next_date retain];
        }
    }
    if (interval <= 0 && [timer isValid]) [timer invalidate];
}

bool loop_fire_timers(struct run *run) {
    NSArray *timers = loop_items(run->loop, run->mode, LOOP_TIMER);
    if (!timers) return false;

    struct due *due = [[NSMutableData dataWithLength:[timers count] * sizeof *due] mutableBytes];
    NSUInteger count = 0, place = 0;
    NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate];
    {
        LOCK_LOOPS_IN_SCOPE();
        for (NSTimer *timer in timers) {
            if (date_locked(timer) <= now) due[count++] = (struct due){date_locked(timer), place};
            place++;
        }
    }
    qsort(due, count, sizeof *due, compare_due);

    for (NSUInteger i = 0; i < count; i++) {
        NSTimer *timer = timers[due[i].place];
        if (!begin_firing(run, timer, due[i].date)) continue;
        @autoreleasepool {
            @try {
                [timer fire];
            } @finally {
                end_firing(run, timer, due[i].date);
            }
        }
    }
    if (count) loop_sweep(run->loop, LOOP_TIMER);
    return count > 0;
}
