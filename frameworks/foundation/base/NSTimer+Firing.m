// A timer keeps its block until it is invalidated, and lets an exception through, as on a Mac. Base keeps a block
// that may be on the stack, never releases it, and logs and drops exceptions.
#define EXPOSE_NSTimer_IVARS 1
#include "remedies.h"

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
    if (_invalidated) return;
    GSTimerBlock block = [_block retain];
    id target = [_target retain];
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

@end
