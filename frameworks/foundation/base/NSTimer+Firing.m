// A timer keeps its block until it is invalidated, and lets an exception through, as on a Mac. Base keeps a block
// that may be on the stack, never releases it, and logs and drops exceptions. Any thread may move or invalidate a
// timer, so those methods take the run loops' lock, and wake a loop that waits for it.
#include "run_loop.h"

@implementation NSTimer (RussetFiring)

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(GSTimerBlock)block {
    self = [self initWithFireDate:date interval:interval target:nil selector:NULL userInfo:nil repeats:repeats];
    if (self) _block = [block copy];
    return self;
}

// What is called may invalidate the timer, and so release itself and the timer.
- (void)fire {
    GSTimerBlock block;
    id target;
    {
        LOCK_LOOPS_IN_SCOPE();
        if (_invalidated) return;
        block = [_block retain];
        target = [_target retain];
    }
    [self retain];
    @try {
        if (block)
            block(self);
        else if (_selector)
            [target performSelector:_selector withObject:self];
        else
            [(NSInvocation *)target invoke];
    } @finally {
        if (!_repeats) [self invalidate];
        [block release];
        [target release];
        [self release];
    }
}

- (void)invalidate {
    id held[3];
    {
        LOCK_LOOPS_IN_SCOPE();
        held[0] = _target, held[1] = _info, held[2] = _block;
        _target = _info = _block = nil;
        _invalidated = YES;
        loop_timer_changed_locked(self);
    }
    for (int i = 0; i < 3; i++) [held[i] release];
}

- (NSDate *)fireDate {
    LOCK_LOOPS_IN_SCOPE();
    return [[_date retain] autorelease];
}

- (void)setFireDate:(NSDate *)date {
    NSDate *old, *copy = [date copy];
    {
        LOCK_LOOPS_IN_SCOPE();
        old = _date;
        _date = copy;
        loop_timer_changed_locked(self);
    }
    [old release];
}

@end

@implementation NSTimer (RussetTolerance)

static const char tolerance_key;

- (NSTimeInterval)tolerance {
    return [objc_getAssociatedObject(self, &tolerance_key) doubleValue];
}

- (void)setTolerance:(NSTimeInterval)tolerance {
    objc_setAssociatedObject(self, &tolerance_key, @(fmax(tolerance, 0)), OBJC_ASSOCIATION_RETAIN);
}

@end
