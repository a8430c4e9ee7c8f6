// Messages that are sent after a delay. Each is a timer, and the loop's timers are the only list of them. Base keeps a
// second list, which it searches for every message that it sends.
#include "run_loop.h"

__attribute__((visibility("hidden")))
@interface RussetDelayedMessage : NSObject {
  @public
    id target;
    SEL selector;
    id argument;
}
@end

@implementation RussetDelayedMessage

- (void)russet_sendDelayed:(NSTimer *)timer {
    [target performSelector:selector withObject:argument];
}

- (void)dealloc {
    [target release];
    [argument release];
    [super dealloc];
}

@end

// With no selector, it cancels all messages to the target.
static void cancel(id target, SEL selector, id argument) {
    @autoreleasepool {
        // The messages may hold the only references to these.
        [[target retain] autorelease];
        [[argument retain] autorelease];
        NSRunLoop *loop = [NSRunLoop currentRunLoop];
        for (RussetLoopMode *mode in loop_all_modes(loop)) {
            for (NSTimer *timer in loop_items(loop, mode, LOOP_TIMER)) {
                if (timer->_selector != @selector(russet_sendDelayed:)) continue;
                RussetDelayedMessage *message = timer->_target;
                if (!message || message->target != target || (selector && message->selector != selector)) continue;
                if (!selector || message->argument == argument || [message->argument isEqual:argument])
                    [timer invalidate];
            }
        }
    }
}

@implementation NSObject (TimedPerformers)

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
    cancel(target, NULL, nil);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    if (selector) cancel(target, selector, argument);
}

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
    @autoreleasepool {
        [self performSelector:selector withObject:argument afterDelay:delay inModes:@[ NSDefaultRunLoopMode ]];
    }
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray *)modes {
    @autoreleasepool {
        RussetDelayedMessage *message = [[RussetDelayedMessage new] autorelease];
        message->target = [self retain];
        message->selector = selector;
        message->argument = [argument retain];
        NSTimer *timer = [[NSTimer alloc] initWithFireDate:[NSDate dateWithTimeIntervalSinceNow:fmax(delay, 0)]
                                                  interval:0
                                                    target:message
                                                  selector:@selector(russet_sendDelayed:)
                                                  userInfo:nil
                                                   repeats:NO];
        [timer autorelease];
        for (NSString *mode in modes) [[NSRunLoop currentRunLoop] addTimer:timer forMode:mode];
    }
}

@end
