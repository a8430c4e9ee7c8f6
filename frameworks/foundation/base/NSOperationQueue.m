// An operation queue decides which operation is next, and a dispatch queue runs it.
//
// Every operation is in the list `_entries`, in the order of adding. One that is ready also stands in the line for its
// priority, in the same order. Adding, starting and finishing take constant time in the usual case.
#import "operations.h"

enum {
    LINES = 5, // one for each priority, the highest first

    // With no limit of its own, a queue keeps at most this many threads busy, as on a Mac.
    MOST_THREADS = 64,

    // A flag for dispatch_get_global_queue: make a thread rather than wait for one. Without it, Linux's libdispatch
    // takes a second to notice each blocked worker, and operations often wait for one another.
    OVERCOMMIT = 2,
};

TAILQ_HEAD(entries, queue_entry);

static NSOperationQueue *main_queue;
static _Thread_local NSOperationQueue *current_queue;

@implementation NSOperationQueue {
    pthread_mutex_t _lock;
    pthread_cond_t _emptied;
    struct entries _entries, _lines[LINES], _barriers;
    uint64_t _added;
    NSUInteger _count, _started, _threads;
    NSUInteger _unannounced; // operations that have been added, and whose removal observers have not yet heard of
    NSInteger _limit;
    NSQualityOfService _qualityOfService;
    BOOL _suspended;
    dispatch_queue_t _underlyingQueue;
    NSProgress *_progress;
}

+ (void)initialize {
    if (self != [NSOperationQueue class]) return;
    main_queue = [self new];
    main_queue.name = @"NSOperationQueue Main Queue";
    main_queue->_qualityOfService = NSQualityOfServiceUserInteractive;
    main_queue->_limit = 1;
    main_queue->_underlyingQueue = dispatch_get_main_queue();
}

+ (NSOperationQueue *)mainQueue {
    return main_queue;
}

+ (NSOperationQueue *)currentQueue {
    return current_queue ?: [NSThread isMainThread] ? main_queue : nil;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    TAILQ_INIT(&_entries);
    TAILQ_INIT(&_barriers);
    for (int i = 0; i < LINES; i++) TAILQ_INIT(&_lines[i]);
    _limit = NSOperationQueueDefaultMaxConcurrentOperationCount;
    _qualityOfService = NSQualityOfServiceDefault;
    _name = [[NSString alloc] initWithFormat:@"NSOperationQueue %p", self];
    return self;
}

// Its operations keep a queue alive, so it is empty by now.
- (void)dealloc {
    [_name release];
    [_progress release];
    [_underlyingQueue release];
    [super dealloc];
}

// Scheduling

static void leave_line_locked(NSOperationQueue *self, struct queue_entry *entry) {
    if (entry->state == ENTRY_IN_LINE) TAILQ_REMOVE(&self->_lines[entry->line], entry, in_line);
    if (entry->state == ENTRY_STARTED) self->_started--;
    entry->state = ENTRY_WAITING;
}

static void join_line_locked(NSOperationQueue *self, struct queue_entry *entry, int line) {
    struct queue_entry *ahead = TAILQ_LAST(&self->_lines[line], entries), *first = TAILQ_FIRST(&self->_lines[line]);
    if (!first || entry->serial < first->serial) {
        TAILQ_INSERT_HEAD(&self->_lines[line], entry, in_line);
    } else {
        while (ahead->serial > entry->serial) ahead = TAILQ_PREV(ahead, entries, in_line);
        TAILQ_INSERT_AFTER(&self->_lines[line], ahead, entry, in_line);
    }
    entry->state = ENTRY_IN_LINE;
    entry->line = line;
}

static struct queue_entry *next_locked(NSOperationQueue *self) {
    bool is_full = self->_limit < 0 ? self->_threads >= MOST_THREADS : self->_started >= (NSUInteger)self->_limit;
    if (self->_suspended || is_full) return NULL;
    struct queue_entry *barrier = TAILQ_FIRST(&self->_barriers);
    if (barrier && barrier == TAILQ_FIRST(&self->_entries)) return barrier->state == ENTRY_WAITING ? barrier : NULL;
    for (int i = 0; i < LINES; i++) {
        struct queue_entry *first = TAILQ_FIRST(&self->_lines[i]);
        if (first && (!barrier || first->serial < barrier->serial)) return first;
    }
    return NULL;
}

static void run(NSOperationQueue *self, NSOperation *operation);

static void schedule_locked(NSOperationQueue *self) {
    for (struct queue_entry *entry; (entry = next_locked(self));) {
        leave_line_locked(self, entry);
        entry->state = ENTRY_STARTED;
        self->_started++;
        self->_threads++;
        NSOperation *operation = entry->operation;
        dispatch_queue_t target = self->_underlyingQueue;
        dispatch_async(target ?: dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, OVERCOMMIT),
                       ^{ run(self, operation); });
    }
}

// An operation may stop being ready while it stands in line. It then waits again.
static void put_back(NSOperationQueue *self, NSOperation *operation) {
    {
        HOLD(self->_lock);
        if (operation->_russetEntry.state == ENTRY_STARTED) leave_line_locked(self, &operation->_russetEntry);
    }
    [self russet_reconsider:operation];
}

static void start(NSOperationQueue *self, NSOperation *operation) {
    NSOperationQueue *outer = current_queue;
    current_queue = self;
    @try {
        [operation start];
    } @catch (NSException *exception) {
        NSLog(@"%@ raised %@ in %@: %@", operation, exception.name, self.name, exception.reason);
    }
    [operation russet_finishIfPlain];
    current_queue = outer;
}

static void run(NSOperationQueue *self, NSOperation *operation) {
    @autoreleasepool {
        if (![operation isReady])
            put_back(self, operation);
        else if (![operation isFinished])
            start(self, operation);
    }
    HOLD(self->_lock);
    self->_threads--;
    schedule_locked(self);
}

static void schedule(NSOperationQueue *self) {
    HOLD(self->_lock);
    schedule_locked(self);
}

static void line_up(NSOperationQueue *self, NSOperation *operation) {
    if (![operation isReady]) return;
    NSInteger line = (NSOperationQueuePriorityVeryHigh - [operation queuePriority]) / NSOperationQueuePriorityHigh;
    struct queue_entry *entry = &operation->_russetEntry;
    HOLD(self->_lock);
    if (!entry->is_barrier && (entry->state == ENTRY_WAITING || entry->state == ENTRY_IN_LINE)) {
        leave_line_locked(self, entry);
        join_line_locked(self, entry, (int)MAX(0, MIN(line, LINES - 1)));
    }
}

- (void)russet_reconsider:(NSOperation *)operation {
    line_up(self, operation);
    schedule(self);
}

// Adding and removing

static void change_operations(NSOperationQueue *self, void (^change_locked)(void)) {
    [self willChangeValueForKey:@"operations"];
    [self willChangeValueForKey:@"operationCount"];
    {
        HOLD(self->_lock);
        change_locked();
    }
    [self didChangeValueForKey:@"operationCount"];
    [self didChangeValueForKey:@"operations"];
}

// Joining under our lock means that an operation which settles at once finds its entry here.
static bool join_locked(NSOperationQueue *self, NSOperation *operation) {
    if (![operation russet_joinQueue:self]) return false;
    struct queue_entry *entry = &operation->_russetEntry;
    [operation retain];
    entry->serial = self->_added++;
    entry->state = ENTRY_WAITING;
    TAILQ_INSERT_TAIL(&self->_entries, entry, in_queue);
    if (entry->is_barrier) TAILQ_INSERT_TAIL(&self->_barriers, entry, in_line);
    self->_count++;
    self->_unannounced++;
    return true;
}

// Observers hear of one change, and all the operations stand in line before the first starts.
static void add(NSOperationQueue *self, SEL selector, NSArray<NSOperation *> *operations) {
    for (NSOperation *operation in operations) {
        if (![operation isKindOfClass:[NSOperation class]])
            operation_refuse(self, selector, @"that is not an operation");
        if ([operation isFinished]) operation_refuse(self, selector, @"the operation has finished");
        if ([operation isExecuting]) operation_refuse(self, selector, @"the operation is executing");
    }
    __block NSUInteger joined = 0;
    change_operations(self, ^{
        while (joined < operations.count && join_locked(self, operations[joined])) joined++;
    });
    for (NSUInteger i = 0; i < joined; i++) line_up(self, operations[i]);
    schedule(self);
    if (joined < operations.count) operation_refuse(self, selector, @"the operation is already in a queue");
}

- (void)addOperation:(NSOperation *)operation {
    if (!operation) operation_refuse(self, _cmd, @"that is not an operation");
    // An autoreleased array would keep the operation alive after it has finished.
    NSArray *one = [[NSArray alloc] initWithObjects:&operation count:1];
    @try {
        add(self, _cmd, one);
    } @finally {
        [one release];
    }
}

- (void)russet_removeFinished:(NSOperation *)operation {
    struct queue_entry *entry = &operation->_russetEntry;
    __block NSProgress *progress;
    change_operations(self, ^{
        leave_line_locked(self, entry);
        entry->state = ENTRY_ABSENT;
        TAILQ_REMOVE(&_entries, entry, in_queue);
        if (entry->is_barrier) TAILQ_REMOVE(&_barriers, entry, in_line);
        _count--;
        progress = entry->is_barrier ? nil : _progress;
    });
    if (progress.totalUnitCount > 0) {
        @synchronized(progress) {
            progress.completedUnitCount++;
        }
    }
    [operation autorelease];
    HOLD(_lock);
    if (--_unannounced == 0) pthread_cond_broadcast(&_emptied);
    schedule_locked(self);
}

- (void)addOperations:(NSArray *)operations waitUntilFinished:(BOOL)wait {
    if (![operations isKindOfClass:[NSArray class]]) operation_refuse(self, _cmd, @"that is not an array");
    add(self, _cmd, operations);
    if (wait) [operations makeObjectsPerformSelector:@selector(waitUntilFinished)];
}

- (void)addOperationWithBlock:(void (^)(void))block {
    @autoreleasepool {
        [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
    }
}

- (void)addBarrierBlock:(void (^)(void))barrier {
    NSOperation *operation = [NSBlockOperation blockOperationWithBlock:barrier];
    operation->_russetEntry.is_barrier = true;
    [self addOperation:operation];
}

- (void)cancelAllOperations {
    [[self operations] makeObjectsPerformSelector:@selector(cancel)];
}

- (void)waitUntilAllOperationsAreFinished {
    // The main thread would wait for itself, so it runs the operations instead.
    if (self == main_queue && [NSThread isMainThread]) {
        while ([self operationCount] > 0)
            [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode
                                   beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
    }
    HOLD(_lock);
    while (_unannounced > 0) pthread_cond_wait(&_emptied, &_lock);
}

// Properties

- (NSArray *)operations {
    NSMutableArray *operations = [NSMutableArray array];
    struct queue_entry *entry;
    HOLD(_lock);
    for (entry = TAILQ_FIRST(&_entries); entry; entry = TAILQ_NEXT(entry, in_queue))
        [operations addObject:entry->operation];
    return operations;
}

- (NSUInteger)operationCount {
    HOLD(_lock);
    return _count;
}

- (NSInteger)maxConcurrentOperationCount {
    HOLD(_lock);
    return _limit;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
    if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
        operation_refuse(self, _cmd, @"the count is negative");
    if (self == main_queue) return;
    HOLD(_lock);
    _limit = count;
    schedule_locked(self);
}

- (BOOL)isSuspended {
    HOLD(_lock);
    return _suspended;
}

- (void)setSuspended:(BOOL)suspended {
    if (self == main_queue) return;
    HOLD(_lock);
    _suspended = suspended;
    schedule_locked(self);
}

- (NSQualityOfService)qualityOfService {
    HOLD(_lock);
    return _qualityOfService;
}

- (void)setQualityOfService:(NSQualityOfService)quality {
    HOLD(_lock);
    if (self != main_queue) _qualityOfService = quality;
}

- (dispatch_queue_t)underlyingQueue {
    HOLD(_lock);
    return _underlyingQueue;
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue {
    if (self == main_queue) return;
    if ([self operationCount] > 0) operation_refuse(self, _cmd, @"the operation queue is not empty");
    HOLD(_lock);
    [_underlyingQueue autorelease];
    _underlyingQueue = [queue retain];
}

- (NSProgress *)progress {
    HOLD(_lock);
    if (!_progress) _progress = [[NSProgress discreteProgressWithTotalUnitCount:0] retain];
    return _progress;
}

@end
