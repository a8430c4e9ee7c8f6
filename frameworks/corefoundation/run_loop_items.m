// What CoreFoundation puts in a run loop: sources, observers, and the targets of timers.
#include "bridge.h"

#include "run_loop_hooks.h"

#include <stdatomic.h>

// The caller's `info`, owned as its context says. A callout holds this, so that invalidating cannot free it meanwhile.
@interface RussetCFInfo : NSObject {
  @public
    CFRunLoopTimerContext context;
    CFRunLoopTimerCallBack fire; // These two are for a timer
    CFIndex order;
}
@end

@implementation RussetCFInfo

- (void)timerDidFire:(NSTimer *)timer {
    if (fire) fire((CFRunLoopTimerRef)timer, context.info);
}

- (void)dealloc {
    if (context.release) context.release(context.info);
    [super dealloc];
}

@end

// All three kinds of context start with the same five members.
static RussetCFInfo *create_info(const void *context) {
    RussetCFInfo *info = [RussetCFInfo new];
    if (context) memcpy(&info->context, context, sizeof info->context);
    if (info->context.retain) info->context.info = (void *)info->context.retain(info->context.info);
    return info;
}

static void get_context(RussetCFInfo *info, void *context) {
    memcpy(context, info ? &info->context : &(CFRunLoopTimerContext){0}, sizeof info->context);
}

static const void *copy_block(const void *block) { return _Block_copy(block); }

// A source or an observer. Invalidating takes it out of each loop that it has been in, and lets go of its info.
@interface RussetCFRunLoopItem : NSObject <RussetLoopMember> {
  @public
    NSHashTable *loops;
    loop_kind kind;
    NSInteger order;
    atomic_bool is_invalid;
}
@property(atomic, retain) RussetCFInfo *info;
@end

@implementation RussetCFRunLoopItem

static void *create_item(Class cls, loop_kind kind, CFIndex order, const void *context) {
    RussetCFRunLoopItem *item = [cls new];
    item->loops = CREATED([NSHashTable weakObjectsHashTable]);
    item->kind = kind;
    item->order = order;
    item->_info = create_info(context);
    return item;
}

- (BOOL)isValid {
    return !is_invalid;
}

- (NSInteger)order {
    return order;
}

- (void)willJoinLoop:(NSRunLoop *)loop {
    @synchronized(self) {
        [loops addObject:loop];
    }
}

- (void)invalidate {
    if (atomic_exchange(&is_invalid, true)) return;
    @autoreleasepool {
        [[self retain] autorelease];
        NSArray *joined;
        @synchronized(self) {
            joined = [loops allObjects];
        }
        for (NSRunLoop *loop in joined) russet_run_loop_remove(loop, kind, self, nil);
        self.info = nil;
    }
}

- (void)dealloc {
    [loops release];
    [_info release];
    [super dealloc];
}

@end

#define ITEM(reference) ((RussetCFRunLoopItem *)(reference))

static void get_item_context(RussetCFRunLoopItem *item, void *context) {
    @autoreleasepool {
        get_context(item.info, context);
    }
}

#pragma mark Sources

@interface RussetCFRunLoopSource : RussetCFRunLoopItem <RussetLoopSource> {
  @public
    CFRunLoopSourceContext callouts;
    atomic_bool is_signalled;
}
@end

@implementation RussetCFRunLoopSource

- (BOOL)performIfSignalled {
    RussetCFInfo *info = atomic_exchange(&is_signalled, false) ? self.info : nil;
    if (info && callouts.perform) callouts.perform(info->context.info);
    return info != nil;
}

- (void)didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode {
    RussetCFInfo *info = self.info;
    if (info && callouts.schedule) callouts.schedule(info->context.info, (CFRunLoopRef)loop, (CFRunLoopMode)mode);
}

- (void)didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode {
    RussetCFInfo *info = self.info;
    if (info && callouts.cancel) callouts.cancel(info->context.info, (CFRunLoopRef)loop, (CFRunLoopMode)mode);
}

@end

DEFINE_TYPE_ID(RunLoopSource)

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator, CFIndex order, CFRunLoopSourceContext *context) {
    if (!context || context->version != 0) {
        russet_fatal(
            "CFRunLoopSourceCreate needs a context of version 0; version 1 is for Mach ports, which Linux lacks");
    }
    RussetCFRunLoopSource *source = create_item([RussetCFRunLoopSource class], LOOP_SOURCE, order, context);
    source->callouts = *context;
    return (CFRunLoopSourceRef)source;
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) { ((RussetCFRunLoopSource *)source)->is_signalled = true; }
void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source) { [ITEM(source) invalidate]; }
Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source) { return [ITEM(source) isValid]; }
CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source) { return [ITEM(source) order]; }

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext *context) {
    *context = ((RussetCFRunLoopSource *)source)->callouts;
    get_item_context(ITEM(source), context);
}

#pragma mark Observers

@interface RussetCFRunLoopObserver : RussetCFRunLoopItem <RussetLoopObserver> {
  @public
    CFRunLoopObserverCallBack callout;
    CFOptionFlags activities;
    bool repeats;
    atomic_bool is_firing; // A callout that runs the loop is not told of that run
}
@end

@implementation RussetCFRunLoopObserver

- (void)loopDidReach:(loop_activity)activity {
    if (!(activities & activity) || atomic_exchange(&is_firing, true)) return;
    @try {
        RussetCFInfo *info = self.info;
        if (info && callout) callout((CFRunLoopObserverRef)self, (CFRunLoopActivity)activity, info->context.info);
    } @finally {
        if (!repeats) [self invalidate];
        is_firing = false;
    }
}

@end

DEFINE_TYPE_ID(RunLoopObserver)

#define OBSERVER(reference) ((RussetCFRunLoopObserver *)(reference))

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
                                             CFIndex order, CFRunLoopObserverCallBack callout,
                                             CFRunLoopObserverContext *context) {
    RussetCFRunLoopObserver *observer = create_item([RussetCFRunLoopObserver class], LOOP_OBSERVER, order, context);
    observer->callout = callout;
    observer->activities = activities;
    observer->repeats = repeats;
    return (CFRunLoopObserverRef)observer;
}

static void call_observer_block(CFRunLoopObserverRef observer, CFRunLoopActivity activity, void *block) {
    if (block) ((void (^)(CFRunLoopObserverRef, CFRunLoopActivity))block)(observer, activity);
}

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, CFOptionFlags activities,
                                                        Boolean repeats, CFIndex order,
                                                        void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity)) {
    CFRunLoopObserverContext context = {0, handler, copy_block, _Block_release, NULL};
    return CFRunLoopObserverCreate(allocator, activities, repeats, order, call_observer_block, &context);
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) { [ITEM(observer) invalidate]; }
Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer) { return [ITEM(observer) isValid]; }
CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer) { return [ITEM(observer) order]; }
Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) { return OBSERVER(observer)->repeats; }
CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer) { return OBSERVER(observer)->activities; }

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext *context) {
    get_item_context(ITEM(observer), context);
}

#pragma mark Timers

DEFINE_TYPE_ID(RunLoopTimer)

// The info is the timer's target, and also its user info, which is where the functions below find it.
CFRunLoopTimerRef CFRunLoopTimerCreate(CFAllocatorRef allocator, CFAbsoluteTime date, CFTimeInterval interval,
                                       CFOptionFlags flags, CFIndex order, CFRunLoopTimerCallBack callout,
                                       CFRunLoopTimerContext *context) {
    @autoreleasepool {
        RussetCFInfo *info = [create_info(context) autorelease];
        info->fire = callout;
        info->order = order;
        return (CFRunLoopTimerRef)[[NSTimer alloc] initWithFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:date]
                                                           interval:interval
                                                             target:info
                                                           selector:@selector(timerDidFire:)
                                                           userInfo:info
                                                            repeats:interval > 0];
    }
}

static void call_timer_block(CFRunLoopTimerRef timer, void *block) {
    if (block) ((void (^)(CFRunLoopTimerRef))block)(timer);
}

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime date,
                                                  CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                                  void (^handler)(CFRunLoopTimerRef)) {
    CFRunLoopTimerContext context = {0, handler, copy_block, _Block_release, NULL};
    return CFRunLoopTimerCreate(allocator, date, interval, flags, order, call_timer_block, &context);
}

static RussetCFInfo *info_of(CFRunLoopTimerRef timer) {
    id info = POOLED([(NSTimer *)timer userInfo]);
    return [info isKindOfClass:[RussetCFInfo class]] ? info : nil;
}

void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer, CFRunLoopTimerContext *context) {
    get_context(info_of(timer), context);
}
Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer) { return [(NSTimer *)timer isValid]; }
CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer) { return [(NSTimer *)timer timeInterval]; }
Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer) { return CFRunLoopTimerGetInterval(timer) > 0; }
CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer) { return POOLED([(NSTimer *)timer tolerance]); }

CFIndex CFRunLoopTimerGetOrder(CFRunLoopTimerRef timer) {
    RussetCFInfo *info = info_of(timer);
    return info ? info->order : 0;
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer) {
    return POOLED([[(NSTimer *)timer fireDate] timeIntervalSinceReferenceDate]);
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) {
    @autoreleasepool {
        [(NSTimer *)timer invalidate];
    }
}

void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime date) {
    @autoreleasepool {
        [(NSTimer *)timer setFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:date]];
    }
}

void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer, CFTimeInterval tolerance) {
    @autoreleasepool {
        [(NSTimer *)timer setTolerance:tolerance];
    }
}
