// Operations and their queues, which run on dispatch queues. This takes the place of Base's header of the same name.
#ifndef RUSSET_FOUNDATION_NSOPERATION_H
#define RUSSET_FOUNDATION_NSOPERATION_H

#import <Foundation/NSArray.h>
#import <Foundation/NSBackgroundActivityScheduler.h> // Base declares NSQualityOfService there.
#import <Foundation/NSObject.h>
#include <dispatch/dispatch.h>

@class NSProgress, NSString;

typedef void (^GSOperationCompletionBlock)(void);
typedef void (^GSBlockOperationBlock)(void);

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
    NSOperationQueuePriorityVeryLow = -8,
    NSOperationQueuePriorityLow = -4,
    NSOperationQueuePriorityNormal = 0,
    NSOperationQueuePriorityHigh = 4,
    NSOperationQueuePriorityVeryHigh = 8
};

enum { NSOperationQueueDefaultMaxConcurrentOperationCount = -1 };

/// One task. A subclass overrides -main. One that goes on after -start has returned overrides -start, -isExecuting and
/// -isFinished instead, and announces their changes by key-value observing.
@interface NSOperation : NSObject

- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;

@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isReady) BOOL ready;
@property(readonly, getter=isConcurrent) BOOL concurrent;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;

- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;

/// Runs once when the operation has finished, and is then released.
@property(copy) void (^completionBlock)(void);

@property NSOperationQueuePriority queuePriority;
@property(copy) NSString *name;

// Linux's libdispatch gives all its threads one priority, so these two are only remembered.
@property NSQualityOfService qualityOfService;
@property double threadPriority;

@end

@interface NSBlockOperation : NSOperation

+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;

@end

@interface NSOperationQueue : NSObject

@property(class, readonly, strong) NSOperationQueue *mainQueue;
@property(class, readonly, strong) NSOperationQueue *currentQueue;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;

/// The block runs alone, after all that was added before it and before all that is added later.
- (void)addBarrierBlock:(void (^)(void))barrier;

- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property(copy) NSString *name;
@property NSQualityOfService qualityOfService;

/// Counts finished operations, once its totalUnitCount has been set.
@property(readonly, strong) NSProgress *progress;

/// Where the operations run. It can be set only while the queue is empty.
@property(assign) dispatch_queue_t underlyingQueue;

@end

#endif
