// An operation's states and dependencies.
//
// "Finished" is what -isFinished says. "Settled" comes after, exactly once: the dependents, the queue and whoever waits
// have been told.
#import "operations.h"

#include <stdatomic.h>

@interface NSOperation () {
    pthread_mutex_t _lock; // In glibc, a zeroed mutex or condition is ready for use.
    pthread_cond_t _settling;
    _Atomic(BOOL) _cancelled, _executing, _finished;
    BOOL _started, _settled, _waitersReleased, _hadQueue, _observed;
    _Atomic(NSUInteger) _unsettledDependencies;
    NSMutableArray *_dependencies;
    NSHashTable *_dependents; // weak; each is counted in that operation's _unsettledDependencies
    NSOperationQueue *_queue;
}
- (void)russet_stateMayHaveChanged;
- (void)russet_finish;
@end

// A subclass with states of its own announces them by key-value observing, under either spelling of the key. The
// observer is not the operation itself, whose class may use -observeValueForKeyPath:... for other things.
@interface RussetOperationObserver : NSObject
@end

@implementation RussetOperationObserver

+ (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
    (void)path, (void)change, (void)context;
    [operation russet_stateMayHaveChanged];
}

@end

static void set_observed(NSOperation *operation, BOOL observed) {
    NSString *const keys[] = {@"isFinished", @"finished", @"isReady", @"ready"};
    id observer = [RussetOperationObserver class];
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (observed)
            [operation addObserver:observer forKeyPath:keys[i] options:0 context:NULL];
        else
            [operation removeObserver:observer forKeyPath:keys[i]];
    }
}

static bool overrides(NSOperation *operation, SEL selector) {
    return [operation methodForSelector:selector] != [NSOperation instanceMethodForSelector:selector];
}

// Makes a change that observers of either spelling of its key hear of.
static void announce(NSOperation *operation, NSString *key, NSString *other_key, void (^change)(void)) {
    [operation willChangeValueForKey:key];
    [operation willChangeValueForKey:other_key];
    change();
    [operation didChangeValueForKey:other_key];
    [operation didChangeValueForKey:key];
}

@implementation NSOperation

@synthesize queuePriority = _queuePriority, threadPriority = _threadPriority;

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _russetEntry.operation = self;
    _threadPriority = 0.5;
    _qualityOfService = NSQualityOfServiceDefault;
    _observed = overrides(self, @selector(isFinished)) || overrides(self, @selector(isReady));
    if (_observed) set_observed(self, YES);
    return self;
}

- (void)dealloc {
    if (_observed) set_observed(self, NO);
    [_dependencies release];
    [_dependents release];
    [_completionBlock release];
    [_name release];
    [super dealloc];
}

// States

- (BOOL)isCancelled {
    return _cancelled;
}

- (BOOL)isExecuting {
    return _executing;
}

- (BOOL)isFinished {
    return _finished;
}

- (BOOL)isReady {
    return _cancelled || _unsettledDependencies == 0;
}

- (BOOL)isConcurrent {
    return NO;
}

- (BOOL)isAsynchronous {
    return [self isConcurrent];
}

- (NSOperationQueue *)russet_queue {
    HOLD(_lock);
    return [[_queue retain] autorelease];
}

- (BOOL)russet_joinQueue:(NSOperationQueue *)queue {
    HOLD(_lock);
    if (_hadQueue || _settled) return NO;
    _hadQueue = YES;
    _queue = [queue retain];
    return YES;
}

- (void)russet_stateMayHaveChanged {
    @autoreleasepool {
        if ([self isFinished])
            [self russet_settle];
        else
            [[self russet_queue] russet_reconsider:self];
    }
}

- (void)russet_changeReadiness:(void (^)(void))change {
    announce(self, @"isReady", @"ready", change);
    [self russet_stateMayHaveChanged];
}

- (void)cancel {
    if (_cancelled || [self isFinished]) return;
    [self russet_changeReadiness:^{ announce(self, @"isCancelled", @"cancelled", ^{ _cancelled = YES; }); }];
}

// Running

- (void)main {
}

- (BOOL)russet_claimStart {
    HOLD(_lock);
    if (_started) return NO;
    return _started = YES;
}

- (void)start {
    @autoreleasepool {
        [[self retain] autorelease];
        if ([self isFinished]) operation_refuse(self, _cmd, @"the operation has finished");
        if (![self isReady]) operation_refuse(self, _cmd, @"the operation is not ready");
        if (![self russet_claimStart]) operation_refuse(self, _cmd, @"the operation is already executing");
        if (![self isCancelled]) {
            announce(self, @"isExecuting", @"executing", ^{ _executing = YES; });
            [self main];
        }
        [self russet_finish];
    }
}

- (void)russet_finish {
    if (_finished) return;
    announce(self, @"isFinished", @"finished", ^{
        if (_executing)
            announce(self, @"isExecuting", @"executing", ^{
                _executing = NO;
                _finished = YES;
            });
        _finished = YES;
    });
    [self russet_stateMayHaveChanged];
}

- (void)russet_finishIfPlain {
    if (!overrides(self, @selector(isFinished))) [self russet_finish];
}

// The caller has a pool.
- (void)russet_settle {
    NSHashTable *dependents;
    NSOperationQueue *queue;
    {
        HOLD(_lock);
        if (_settled) return;
        _settled = YES;
        dependents = [_dependents autorelease];
        queue = [_queue autorelease];
        _dependents = nil;
        _queue = nil;
    }
    [[self retain] autorelease];
    for (NSOperation *dependent in [dependents allObjects]) [dependent russet_dependencyHasGone];
    [queue russet_removeFinished:self];

    // The block may wait for the very queue that this runs on, so a queue's operation leaves it to another thread.
    void (^completion)(void) = [self completionBlock];
    void (^complete)(void) = ^{
        completion();
        [self setCompletionBlock:nil];
    };
    if (completion && queue) dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), complete);
    {
        HOLD(_lock);
        _waitersReleased = YES;
        pthread_cond_broadcast(&_settling);
    }
    if (completion && !queue) complete();
}

- (void)waitUntilFinished {
    HOLD(_lock);
    while (!_waitersReleased) pthread_cond_wait(&_settling, &_lock);
}

// Dependencies

- (void)russet_dependencyHasGone {
    [self russet_changeReadiness:^{ _unsettledDependencies--; }];
}

// The count goes up under this operation's lock, so that settling cannot take it down first.
- (void)russet_addDependent:(NSOperation *)dependent {
    HOLD(_lock);
    if (_settled) return;
    NSPointerFunctionsOptions weak = NSPointerFunctionsWeakMemory | NSPointerFunctionsObjectPointerPersonality;
    if (!_dependents) _dependents = [[NSHashTable alloc] initWithOptions:weak capacity:2];
    [_dependents addObject:dependent];
    dependent->_unsettledDependencies++;
}

- (BOOL)russet_removeDependent:(NSOperation *)dependent {
    HOLD(_lock);
    if (![_dependents containsObject:dependent]) return NO;
    [_dependents removeObject:dependent];
    return YES;
}

- (BOOL)russet_listDependency:(NSOperation *)operation {
    HOLD(_lock);
    if (!_dependencies) _dependencies = [NSMutableArray new];
    if ([_dependencies indexOfObjectIdenticalTo:operation] != NSNotFound) return NO;
    [_dependencies addObject:operation];
    return YES;
}

- (void)addDependency:(NSOperation *)operation {
    if (![operation isKindOfClass:[NSOperation class]]) operation_refuse(self, _cmd, @"that is not an operation");
    if (operation == self) operation_refuse(self, _cmd, @"an operation cannot depend on itself");
    [self willChangeValueForKey:@"dependencies"];
    if ([self russet_listDependency:operation])
        [self russet_changeReadiness:^{ [operation russet_addDependent:self]; }];
    [self didChangeValueForKey:@"dependencies"];
}

- (void)removeDependency:(NSOperation *)operation {
    [[operation retain] autorelease];
    [self willChangeValueForKey:@"dependencies"];
    {
        HOLD(_lock);
        if (operation) [_dependencies removeObjectIdenticalTo:operation];
    }
    if ([operation russet_removeDependent:self]) [self russet_dependencyHasGone];
    [self didChangeValueForKey:@"dependencies"];
}

- (NSArray *)dependencies {
    HOLD(_lock);
    return _dependencies ? [NSArray arrayWithArray:_dependencies] : @[];
}

// Priorities

- (NSOperationQueuePriority)queuePriority {
    return __atomic_load_n(&_queuePriority, __ATOMIC_RELAXED);
}

// A value between two of the five levels goes to the one nearer to normal.
- (void)setQueuePriority:(NSOperationQueuePriority)priority {
    NSInteger step = NSOperationQueuePriorityHigh;
    priority = MAX(NSOperationQueuePriorityVeryLow, MIN(priority, NSOperationQueuePriorityVeryHigh)) / step * step;
    __atomic_store_n(&_queuePriority, priority, __ATOMIC_RELAXED);
    [self russet_stateMayHaveChanged];
}

- (double)threadPriority {
    return _threadPriority;
}

- (void)setThreadPriority:(double)priority {
    _threadPriority = MAX(0, MIN(priority, 1));
}

@end

@implementation NSBlockOperation {
    NSMutableArray *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
    NSBlockOperation *operation = [[self new] autorelease];
    [operation addExecutionBlock:block];
    return operation;
}

- (void)dealloc {
    [_blocks release];
    [super dealloc];
}

- (void)addExecutionBlock:(void (^)(void))block {
    if (!block) operation_refuse(self, _cmd, @"the block is nil");
    if ([self isExecuting] || [self isFinished]) operation_refuse(self, _cmd, @"the operation has already started");
    id copy = [block copy];
    @synchronized(self) {
        if (!_blocks) _blocks = [NSMutableArray new];
        [_blocks addObject:copy];
    }
    [copy release];
}

- (NSArray *)executionBlocks {
    @synchronized(self) {
        return _blocks ? [NSArray arrayWithArray:_blocks] : @[];
    }
}

- (void)main {
    for (void (^block)(void) in [self executionBlocks]) block();
}

// A block often holds its own operation. Letting go of them here, cancelled or not, ends that cycle.
- (void)russet_finish {
    [super russet_finish];
    @synchronized(self) {
        [_blocks autorelease];
        _blocks = nil;
    }
}

@end
