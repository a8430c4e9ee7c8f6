// test: foundation arc
#include "objects.h"

#include <stdatomic.h>

// Goes on after -start has returned, until it is told to end. Only a key that -isFinished depends on is ever set.
@interface Errand : NSOperation
@property int stage;
@end

@implementation Errand
+ (NSSet *)keyPathsForValuesAffectingIsFinished {
    return [NSSet setWithObject:@"stage"];
}
- (void)start {
    self.stage = 1;
}
- (BOOL)isExecuting {
    return self.stage == 1;
}
- (BOOL)isFinished {
    return self.stage == 2;
}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(id)change context:(void *)context {
    (void)object, (void)change, (void)context;
    FAIL("an operation's own observer method was told of %s", path.UTF8String);
}
@end

static NSOperationQueue *paused_serial_queue(void) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
    queue.suspended = YES;
    return queue;
}

static NSOperation *appending(NSMutableString *log, NSString *text) {
    return [NSBlockOperation blockOperationWithBlock:^{ [log appendString:text]; }];
}

TEST(order_follows_readiness_then_priority_then_adding) {
    NSMutableString *log = [NSMutableString new];
    NSOperation *a = appending(log, @"a"), *b = appending(log, @"b"), *c = appending(log, @"c"),
                *d = appending(log, @"d"), *e = appending(log, @"e");
    NSOperationQueue *queue = paused_serial_queue();
    [queue addOperations:@[ a, b, c, d, e ] waitUntilFinished:NO];
    [a addDependency:b];
    d.queuePriority = NSOperationQueuePriorityHigh;
    [e cancel];
    CHECK_OBJECT(queue.operations, @[ a, b, c, d, e ]);
    queue.suspended = NO;
    [queue waitUntilAllOperationsAreFinished];
    CHECK_OBJECT(log, @"dbac");
    CHECK(e.finished && queue.operationCount == 0);
}

TEST(operations_run_on_the_underlying_queue) {
    static char key;
    dispatch_queue_t underlying = dispatch_queue_create("underlying", NULL);
    dispatch_queue_set_specific(underlying, &key, &key, NULL);
    NSOperationQueue *queue = paused_serial_queue();
    queue.underlyingQueue = underlying;
    __block BOOL there = NO;
    [queue addOperationWithBlock:^{ there = dispatch_get_specific(&key) && NSOperationQueue.currentQueue == queue; }];
    CHECK_RAISES(NSInvalidArgumentException, queue.underlyingQueue = nil);
    queue.suspended = NO;
    [queue waitUntilAllOperationsAreFinished];
    CHECK(there && queue.underlyingQueue == underlying);
}

TEST(the_main_queue_is_the_main_threads) {
    __block BOOL on_main = NO;
    [NSOperationQueue.mainQueue addOperationWithBlock:^{ on_main = NSThread.isMainThread; }];
    CHECK(!on_main && NSOperationQueue.mainQueue.underlyingQueue == dispatch_get_main_queue());
    CHECK_EVENTUALLY(on_main);
}

TEST(an_asynchronous_operation_holds_its_place_until_it_says_so) {
    NSOperationQueue *queue = paused_serial_queue();
    Errand *errand = [Errand new];
    __block _Atomic int completions = 0;
    errand.completionBlock = ^{ completions++; };
    NSOperation *next = [NSOperation new];
    [queue addOperations:@[ errand, next ] waitUntilFinished:NO];
    queue.suspended = NO;
    CHECK_EVENTUALLY(errand.executing);
    CHECK(!next.finished && completions == 0);
    errand.stage = 2;
    [next waitUntilFinished];
    CHECK_EVENTUALLY(completions == 1 && !errand.completionBlock);
}

TEST(a_barrier_runs_alone_and_the_limit_holds) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 3;
    __block _Atomic int running = 0, done = 0;
    for (int round = 1; round <= 20; round++) {
        for (int i = 0; i < 50; i++)
            [queue addOperationWithBlock:^{
                CHECK(++running <= 3);
                done++, running--;
            }];
        [queue addBarrierBlock:^{ CHECK(running == 0 && done == round * 50); }];
    }
    [queue waitUntilAllOperationsAreFinished];
    CHECK_EQ(done, 1000);
}

TEST(operations_may_wait_for_each_other) {
    NSOperationQueue *queue = [NSOperationQueue new];
    dispatch_group_t all_here = dispatch_group_create();
    for (int i = 0; i < 20; i++) dispatch_group_enter(all_here);
    for (int i = 0; i < 20; i++)
        [queue addOperationWithBlock:^{
            dispatch_group_leave(all_here);
            CHECK_EQ(dispatch_group_wait(all_here, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)), 0);
        }];
    [queue waitUntilAllOperationsAreFinished];
}

TEST(dependencies_hold_across_queues_and_threads) {
    enum { COUNT = 400 };
    NSArray *queues = @[ [NSOperationQueue new], [NSOperationQueue new] ];
    NSMutableArray<NSOperation *> *operations = [NSMutableArray new];
    unsigned seed = 7;
    for (int i = 0; i < COUNT; i++) {
        NSBlockOperation *operation = [NSBlockOperation new];
        for (int n = 0; n < 3 && i > 0; n++) {
            NSOperation *earlier = operations[rand_r(&seed) % i];
            [operation addDependency:earlier];
            [operation addExecutionBlock:^{ CHECK(earlier.finished); }];
        }
        [operations addObject:operation];
        [queues[i % 2] addOperation:operation];
    }
    [queues makeObjectsPerformSelector:@selector(waitUntilAllOperationsAreFinished)];
    for (NSOperation *operation in operations) CHECK(operation.finished);
}

TEST(misuse_raises) {
    NSOperation *operation = [NSOperation new], *blocked = [NSOperation new];
    [blocked addDependency:operation];
    CHECK_RAISES(NSInvalidArgumentException, [blocked start]);
    CHECK_RAISES(NSInvalidArgumentException, [operation addDependency:operation]);
    NSOperationQueue *queue = paused_serial_queue();
    [queue addOperation:operation];
    CHECK_RAISES(NSInvalidArgumentException, [paused_serial_queue() addOperation:operation]);
    [blocked removeDependency:operation];
    [blocked start];
    CHECK_RAISES(NSInvalidArgumentException, [queue addOperation:blocked]);
}

TEST(a_finished_operation_lets_go_of_its_blocks_and_its_queue) {
    __weak id weak_operation, weak_queue;
    @autoreleasepool {
        NSOperationQueue *queue = [NSOperationQueue new];
        NSBlockOperation *operation = [NSBlockOperation new];
        NSOperation *same = operation;
        [operation addExecutionBlock:^{ [same description]; }];
        operation.completionBlock = ^{ [same description]; };
        [queue addOperation:operation];
        weak_operation = operation, weak_queue = queue;
    }
    CHECK_EVENTUALLY(!weak_operation && !weak_queue);
}
