// NSRunLoop, in place of Base's. The methods are here, and run_loop.h is a map of what is behind them.
#include "run_loop.h"

#import "GSPrivate.h"

#include <sys/eventfd.h>

static void require_mode(NSString *mode, SEL method) {
    if ([mode isKindOfClass:[NSString class]]) return;
    [NSException raise:NSInvalidArgumentException
                format:@"-[NSRunLoop %s]: the mode is no string", sel_getName(method)];
}

@implementation NSRunLoop

// Base's caches and user defaults do their chores on this notification.
+ (void)russet_keepHouse:(NSTimer *)timer {
    [[NSNotificationCenter defaultCenter] postNotificationName:@"GSHousekeeping" object:nil];
}

static NSRunLoop *create_loop(bool is_main) {
    int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (descriptor < 0) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"A run loop cannot have its descriptor: %s", strerror(errno)];
    }
    NSRunLoop *loop = [NSRunLoop alloc];
    loop->wake_descriptor = descriptor;
    loop->modes = [NSMutableDictionary new];
    russet_run_loop_add_common_mode(loop, NSDefaultRunLoopMode);
    if (!is_main) return loop;

    loop_add_main_queue(loop);
    loop->housekeeping = [[NSTimer alloc] initWithFireDate:nil
                                                  interval:30
                                                    target:[NSRunLoop class]
                                                  selector:@selector(russet_keepHouse:)
                                                  userInfo:nil
                                                   repeats:YES];
    russet_run_loop_add(loop, LOOP_TIMER, loop->housekeeping, NSDefaultRunLoopMode);
    return loop;
}

// Any thread may be the first to ask for the main loop. Of two that race, one throws its loop away.
static NSRunLoop *loop_of(NSThread *thread) {
    void **slot = (void **)&GSRunLoopInfoForThread(thread)->loop;
    void *loop = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
    if (loop) return loop;

    NSRunLoop *created = create_loop([thread isMainThread]);
    if (__atomic_compare_exchange_n(slot, &loop, (void *)created, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
        return created;
    [created release];
    return loop;
}

+ (NSRunLoop *)currentRunLoop {
    return loop_of([NSThread currentThread]);
}

+ (NSRunLoop *)mainRunLoop {
    return loop_of([NSThread mainThread]);
}

- (id)init {
    [self release];
    return nil;
}

- (void)dealloc {
    if (modes) {
        remedy_run_loop_empty(self);
        close(wake_descriptor);
    }
    [modes release];
    [housekeeping release];
    [super dealloc];
}

- (NSString *)currentMode {
    LOCK_LOOPS_IN_SCOPE();
    return innermost ? innermost->mode->name : nil;
}

- (void)addTimer:(NSTimer *)timer forMode:(NSString *)mode {
    if (![timer isKindOfClass:[NSTimer class]] || [timer isProxy]) {
        [NSException raise:NSInvalidArgumentException format:@"-[NSRunLoop addTimer:forMode:]: that is no timer"];
    }
    require_mode(mode, _cmd);
    russet_run_loop_add(self, LOOP_TIMER, timer, mode);
}

// Only its own thread can run a loop, so the methods that run one take the caller's, whatever the receiver.
- (BOOL)runMode:(NSString *)name beforeDate:(NSDate *)date {
    NSTimeInterval seconds = [date timeIntervalSinceNow];
    NSRunLoop *loop = [NSRunLoop currentRunLoop];
    RussetLoopMode *mode = loop_runnable_mode(loop, name);
    // GNUstep's programs wait with no limit for a flag that a timer sets. No Mac program can rely on such a wait going
    // on.
    bool has_no_limit = seconds > [[NSDate distantFuture] timeIntervalSinceNow] / 2;
    if (mode) loop_run(loop, mode, seconds, true, has_no_limit);
    return mode != nil;
}

- (void)acceptInputForMode:(NSString *)mode beforeDate:(NSDate *)date {
    russet_run_loop_run(mode, [date timeIntervalSinceNow], true);
}

- (NSDate *)limitDateForMode:(NSString *)mode {
    NSRunLoop *loop = [NSRunLoop currentRunLoop];
    russet_run_loop_run(mode, 0, true);
    if (!loop_runnable_mode(loop, mode)) return nil;
    NSTimeInterval next = russet_run_loop_next_timer(loop, mode);
    return isfinite(next) ? [NSDate dateWithTimeIntervalSinceReferenceDate:next] : [NSDate distantFuture];
}

- (void)runUntilDate:(NSDate *)date {
    // A callout may release the caller's date.
    NSDate *limit = [[date retain] autorelease];
    while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] && [limit timeIntervalSinceNow] > 0) {}
}

- (void)run {
    while ([self runMode:NSDefaultRunLoopMode beforeDate:[NSDate distantFuture]]) {}
}

@end

@implementation NSRunLoop (OPENSTEP)

- (void)addPort:(NSPort *)port forMode:(NSString *)mode {
    loop_add_input(self, mode ?: [self currentMode] ?: NSDefaultRunLoopMode, ET_RPORT, port, port, true);
}

- (void)removePort:(NSPort *)port forMode:(NSString *)mode {
    [self removeEvent:port type:ET_RPORT forMode:mode all:NO];
}

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray *)names {
    loop_add_message(self, names, target, selector, argument, order);
}

- (void)cancelPerformSelector:(SEL)selector target:(id)target argument:(id)argument {
    if (selector) loop_cancel_messages(self, target, selector, argument);
}

- (void)cancelPerformSelectorsWithTarget:(id)target {
    loop_cancel_messages(self, target, NULL, nil);
}

// Apple documents this as doing nothing.
- (void)configureAsServer {
}

@end

@implementation NSRunLoop (GNUstepExtensions)

- (void)addEvent:(void *)data type:(RunLoopEventType)type watcher:(id<RunLoopEvents>)watcher forMode:(NSString *)mode {
    loop_add_input(self, mode ?: [self currentMode] ?: NSDefaultRunLoopMode, type, data, watcher, false);
}

- (void)removeEvent:(void *)data type:(RunLoopEventType)type forMode:(NSString *)mode all:(BOOL)all {
    loop_remove_input(self, mode ?: [self currentMode] ?: NSDefaultRunLoopMode, type, data, all);
}

@end

@implementation NSRunLoop (RussetAdditions)

- (struct __CFRunLoop *)getCFRunLoop {
    return (struct __CFRunLoop *)self;
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)names block:(void (^)(void))block {
    for (NSString *mode in names) require_mode(mode, _cmd);
    russet_run_loop_add_block(self, names, block);
    russet_run_loop_wake(self);
}

- (void)performBlock:(void (^)(void))block {
    [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

@end
