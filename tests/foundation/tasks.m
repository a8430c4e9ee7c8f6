// test: foundation arc once
// Work that takes time: progress, child processes, threads, notifications and undoing.
#include "objects.h"

TEST(progress_counts_its_children) {
    NSProgress *parent = [NSProgress progressWithTotalUnitCount:10];
    [parent becomeCurrentWithPendingUnitCount:4];
    NSProgress *implicit = [NSProgress progressWithTotalUnitCount:2];
    [parent resignCurrent];
    NSProgress *explicit = [NSProgress progressWithTotalUnitCount:100 parent:parent pendingUnitCount:2];
    implicit.completedUnitCount = 1;
    explicit.completedUnitCount = 100;
    CHECK_EQ(parent.completedUnitCount, 2);
    CHECK(parent.fractionCompleted == 0.4);
    CHECK_OBJECT(parent.localizedDescription, @"40% completed");
    implicit.completedUnitCount = 2;
    [parent performAsCurrentWithPendingUnitCount:4 usingBlock:^{ CHECK_EQ(NSProgress.currentProgress, parent); }];
    CHECK(parent.finished && parent.fractionCompleted == 1 && !NSProgress.currentProgress);
    CHECK_RAISES(NSInvalidArgumentException, [[NSProgress new] addChild:implicit withPendingUnitCount:1]);
}

TEST(progress_children_finish_on_many_threads) {
    NSProgress *parent = [NSProgress progressWithTotalUnitCount:200];
    dispatch_apply(200, DISPATCH_APPLY_AUTO, ^(__unused size_t i) {
        [NSProgress progressWithTotalUnitCount:1 parent:parent pendingUnitCount:1].completedUnitCount = 1;
    });
    CHECK_EQ(parent.completedUnitCount, 200);
}

TEST(progress_passes_cancelling_and_pausing_down) {
    NSProgress *parent = [NSProgress new], *child = [NSProgress progressWithTotalUnitCount:1
                                                                                    parent:parent
                                                                          pendingUnitCount:1];
    CHECK(parent.indeterminate);
    NSMutableString *calls = [NSMutableString new];
    child.pausingHandler = ^{ [calls appendString:@"p"]; };
    child.resumingHandler = ^{ [calls appendString:@"r"]; };
    [parent pause];
    [parent resume];
    [parent cancel];
    child.cancellationHandler = ^{ [calls appendString:@"c"]; };
    [parent cancel];
    CHECK_OBJECT(calls, @"prc");
    CHECK(child.cancelled && !child.paused);
    child.throughput = @5;
    CHECK_OBJECT(
        child.userInfo,
        @{NSProgressThroughputKey : @5});
}

TEST(termination_handler_needs_no_run_loop) {
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    __block int status = 0;
    NSTask *task = [NSTask launchedTaskWithExecutableURL:[NSURL fileURLWithPath:@"/bin/sh"]
                                               arguments:@[ @"-c", @"exit 7" ]
                                                   error:NULL
                                      terminationHandler:^(NSTask *done) {
                                          status = done.terminationStatus;
                                          dispatch_semaphore_signal(ended);
                                      }];
    CHECK(task.executableURL.fileURL);
    CHECK_EQ(dispatch_semaphore_wait(ended, dispatch_time(DISPATCH_TIME_NOW, 30 * NSEC_PER_SEC)), 0);
    CHECK_EQ(status, 7);
    CHECK(!task.terminationHandler);
}

TEST(missing_program_is_an_error) {
    NSTask *task = [NSTask new];
    task.executableURL = [NSURL fileURLWithPath:@"/no/such/program"];
    NSError *error;
    CHECK(![task launchAndReturnError:&error]);
    CHECK_EQ(error.code, NSFileNoSuchFileError);
}

TEST(operations_added_together_start_by_priority) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
    NSMutableString *order = [NSMutableString new];
    NSOperation *low = [NSBlockOperation blockOperationWithBlock:^{ [order appendString:@"low"]; }];
    NSOperation *high = [NSBlockOperation blockOperationWithBlock:^{ [order appendString:@"high "]; }];
    high.queuePriority = NSOperationQueuePriorityHigh;
    [queue addOperations:@[ low, high ] waitUntilFinished:YES];
    CHECK_OBJECT(order, @"high low");
    NSOperationQueue.mainQueue.qualityOfService = NSQualityOfServiceBackground;
    CHECK_EQ(NSOperationQueue.mainQueue.qualityOfService, NSQualityOfServiceUserInteractive);
}

TEST(thread_remembers_its_priority) {
    NSThread *thread = [NSThread new];
    CHECK(thread.threadPriority == 0.5 && thread.qualityOfService == NSQualityOfServiceDefault);
    thread.threadPriority = 2;
    thread.qualityOfService = NSQualityOfServiceUtility;
    CHECK(thread.threadPriority == 1 && thread.qualityOfService == NSQualityOfServiceUtility);
}

TEST(notification_needs_a_block_but_no_name) {
    NSNotificationCenter *center = [NSNotificationCenter new];
    CHECK_RAISES(nil, [center postNotificationName:nil object:nil]);
    CHECK_RAISES(NSInvalidArgumentException, [center addObserverForName:@"name" object:nil queue:nil usingBlock:nil]);
}

TEST(undo_calls_a_handler_with_its_target) {
    NSUndoManager *manager = [NSUndoManager new];
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableString *text = [NSMutableString new];
    [manager registerUndoWithTarget:text handler:^(NSMutableString *target) { [target appendString:@"undone"]; }];
    [manager undo];
    CHECK_OBJECT(text, @"undone");
}

TEST(undo_takes_one_nested_group) {
    NSUndoManager *manager = [NSUndoManager new];
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableString *kept = [NSMutableString new], *gone = [NSMutableString new];
    for (NSString *name in @[ @"a", @"b", @"c" ]) {
        [manager beginUndoGrouping];
        [manager registerUndoWithTarget:kept selector:@selector(appendString:) object:name];
        [manager registerUndoWithTarget:gone selector:@selector(appendString:) object:name];
        [manager endUndoGrouping];
    }
    [manager undoNestedGroup];
    CHECK_OBJECT(kept, @"c");
    [manager removeAllActionsWithTarget:gone];
    [manager undo];
    CHECK_OBJECT(kept, @"cba");
    CHECK_OBJECT(gone, @"c");
    manager.groupsByEvent = NO;
    [manager beginUndoGrouping];
    [manager endUndoGrouping];
    CHECK(manager.canUndo);
}
