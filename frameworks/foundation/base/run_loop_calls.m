// The messages and blocks that a run loop has been asked to perform. Each happens once, in whichever of its modes runs
// first.
#include "run_loop.h"

#include <stdatomic.h>

__attribute__((visibility("hidden")))
@interface RussetLoopCall : NSObject<RussetLoopItem> {
  @public
    id target; // A block, if there is no selector
    SEL selector;
    id argument;
    NSInteger order;
    atomic_bool spent;
}
@end

@implementation RussetLoopCall

- (BOOL)isValid {
    return !spent;
}

- (NSInteger)order {
    return order;
}

- (void)dealloc {
    [target release];
    [argument release];
    [super dealloc];
}

@end

static void add_call(NSRunLoop *loop, NSArray *modes, id target, SEL selector, id argument, NSInteger order) {
    RussetLoopCall *call = [RussetLoopCall new];
    call->target = [target retain];
    call->selector = selector;
    call->argument = [argument retain];
    call->order = order;
    for (NSString *mode in modes) russet_run_loop_add(loop, LOOP_CALL, call, mode);
    [call release];
}

void russet_run_loop_add_block(NSRunLoop *loop, NSArray *modes, void (^block)(void)) {
    if (!block) return;
    id copy = Block_copy(block);
    add_call(loop, modes, copy, NULL, nil, 0);
    Block_release(copy);
}

void loop_add_message(NSRunLoop *loop, NSArray *modes, id target, SEL selector, id argument, NSUInteger order) {
    if (!selector) [NSException raise:NSInvalidArgumentException format:@"A run loop cannot perform a null selector"];
    add_call(loop, modes, target, selector, argument, (NSInteger)MIN(order, (NSUInteger)NSIntegerMax));
    russet_run_loop_wake(loop);
}

void loop_cancel_messages(NSRunLoop *loop, id target, SEL selector, id argument) {
    @autoreleasepool {
        for (RussetLoopMode *mode in loop_all_modes(loop)) {
            for (RussetLoopCall *call in loop_items(loop, mode, LOOP_CALL)) {
                if (call->target != target || !call->selector) continue;
                if (selector && call->selector != selector) continue;
                if (!selector || call->argument == argument || [call->argument isEqual:argument]) call->spent = true;
            }
        }
        loop_sweep(loop, LOOP_CALL);
    }
}

bool loop_make_calls(struct run *run) {
    NSArray *calls = loop_items(run->loop, run->mode, LOOP_CALL);
    bool sent = false;
    for (RussetLoopCall *call in calls) {
        if (atomic_exchange(&call->spent, true)) continue;
        @autoreleasepool {
            if (call->selector) {
                [call->target performSelector:call->selector withObject:call->argument];
                sent = true;
            } else {
                ((void (^)(void))call->target)();
            }
        }
    }
    if (calls) loop_sweep(run->loop, LOOP_CALL);
    return sent;
}
