// What a run loop polls: the descriptors and ports of Base's -addEvent:type:watcher:forMode:, messages from other
// threads, the ends of tasks, and the main dispatch queue.
#include "run_loop.h"

#import "GSPrivate.h"

#include <poll.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

@interface NSObject (RussetPortDescriptors)
- (void)getFds:(NSInteger *)descriptors count:(NSInteger *)count;
@end

// An input belongs to one mode, which has at most one for a type and a datum.
__attribute__((visibility("hidden")))
@interface RussetLoopInput : NSObject {
  @public
    RunLoopEventType type;
    void *data;
    id receiver;
    bool owns_receiver;
    atomic_uint uses; // Adds less removals
}
@end

@implementation RussetLoopInput

- (BOOL)isValid {
    return uses > 0 && (!owns_receiver || [receiver isValid]);
}

- (void)dealloc {
    if (owns_receiver) [receiver release];
    [super dealloc];
}

@end

static RussetLoopInput *find_locked(RussetLoopMode *mode, RunLoopEventType type, void *data) {
    for (RussetLoopInput *input in mode->items[LOOP_INPUT]) {
        if (input->type == type && input->data == data && input->uses) return input;
    }
    return nil;
}

static void add_locked(RussetLoopMode *mode, RunLoopEventType type, void *data, id receiver, bool retain) {
    RussetLoopInput *input = find_locked(mode, type, data);
    if (input && input->receiver == receiver) {
        input->uses++;
        return;
    }
    if (input) input->uses = 0;

    input = [RussetLoopInput new];
    input->type = type;
    input->data = data;
    input->receiver = retain ? [receiver retain] : receiver;
    input->owns_receiver = retain;
    input->uses = 1;
    loop_insert_locked(mode, LOOP_INPUT, input);
    [input release];
}

void loop_copy_input_locked(RussetLoopMode *mode, id original) {
    RussetLoopInput *input = original;
    for (unsigned i = 0; i < input->uses; i++) {
        add_locked(mode, input->type, input->data, input->receiver, input->owns_receiver);
    }
}

void loop_add_input(NSRunLoop *loop, NSString *name, RunLoopEventType type, void *data, id receiver, bool retain) {
    if (type > ET_TRIGGER) [NSException raise:NSInvalidArgumentException format:@"%d is no RunLoopEventType", type];
    if (![receiver respondsToSelector:@selector(receivedEvent:type:extra:forMode:)]) {
        [NSException raise:NSInvalidArgumentException
                    format:@"%s cannot watch a run loop's input, as it lacks -receivedEvent:type:extra:forMode:",
                           object_getClassName(receiver)];
    }
    @autoreleasepool {
        LOCK_LOOPS_IN_SCOPE();
        for (RussetLoopMode *mode in loop_modes_meant_locked(loop, name, true)) {
            add_locked(mode, type, data, receiver, retain);
        }
        loop_inputs_changed_locked(loop);
    }
}

void loop_remove_input(NSRunLoop *loop, NSString *name, RunLoopEventType type, void *data, bool all) {
    @autoreleasepool {
        LOCK_LOOPS_IN_SCOPE();
        for (RussetLoopMode *mode in loop_modes_meant_locked(loop, name, false)) {
            RussetLoopInput *input = find_locked(mode, type, data);
            if (input) input->uses = all ? 0 : input->uses - 1;
        }
        loop_inputs_changed_locked(loop);
    }
    loop_sweep(loop, LOOP_INPUT);
}

#pragma mark Tasks

// SIGCHLD may come to any thread at any time, so its handler makes this readable. Every loop polls it, and the one that
// reads it has Base look at its tasks.
static atomic_int child_descriptor = -1;

static void open_child_descriptor(void) { child_descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK); }

static int get_child_descriptor(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_child_descriptor);
    return child_descriptor;
}

void remedy_run_loop_child_signalled(void) {
    if (child_descriptor >= 0) eventfd_write(child_descriptor, 1);
}

void remedy_run_loop_task_ended(void) {
    NSRunLoop *loop = GSRunLoopInfoForThread(nil)->loop;
    if (!loop || !loop->innermost) return;
    loop->innermost->saw_task_end = true;
    russet_run_loop_wake(loop);
}

#pragma mark Polling

// The first watches of every poll, which belong to no input.
enum { THREAD_WATCH, CHILD_WATCH, FIRST_INPUT_WATCH };

// One descriptor of an input. A negative one stands for an input that is ready without polling.
struct watch {
    RussetLoopInput *input;
    struct pollfd descriptor;
};

static void add_watch(NSMutableData *watches, RussetLoopInput *input, intptr_t descriptor, short events) {
    [watches appendBytes:&(struct watch) {
        input, { (int)descriptor, events, 0 }
    }
                  length:sizeof(struct watch)];
}

static void watch_port(NSMutableData *watches, RussetLoopInput *input) {
    NSMutableData *descriptors = [NSMutableData data];
    NSInteger room, count = 64;
    do {
        room = count;
        [descriptors setLength:room * sizeof(NSInteger)];
        [input->receiver getFds:[descriptors mutableBytes] count:&count];
    } while (count > room);
    for (NSInteger i = 0; i < count; i++) add_watch(watches, input, ((NSInteger *)[descriptors bytes])[i], POLLIN);
}

// Returns whether the input is ready as it is.
static bool watch_input(NSMutableData *watches, RussetLoopInput *input) {
    BOOL is_ready = YES, must_poll = input->type != ET_TRIGGER;
    if ([input->receiver respondsToSelector:@selector(runLoopShouldBlock:)]) {
        must_poll = [input->receiver runLoopShouldBlock:&is_ready];
    }
    if (!must_poll) {
        if (is_ready) add_watch(watches, input, -1, 0);
        return is_ready;
    }
    switch (input->type) {
    case ET_RDESC: add_watch(watches, input, (intptr_t)input->data, POLLIN); break;
    case ET_WDESC: add_watch(watches, input, (intptr_t)input->data, POLLOUT); break;
    case ET_EDESC: add_watch(watches, input, (intptr_t)input->data, POLLPRI); break;
    case ET_RPORT: watch_port(watches, input); break;
    case ET_TRIGGER: break;
    }
    return false;
}

NSData *loop_poll_inputs(struct run *run, bool may_wait) {
    NSMutableData *list = [NSMutableData data];
    add_watch(list, nil, GSRunLoopInfoForThread(nil)->inputFd, POLLIN);
    add_watch(list, nil, get_child_descriptor(), POLLIN);
    GSPrivateCheckTasks();
    for (RussetLoopInput *input in loop_items(run->loop, run->mode, LOOP_INPUT)) {
        if (input->uses && watch_input(list, input)) may_wait = false;
    }

    struct watch *watches = [list mutableBytes];
    size_t count = [list length] / sizeof *watches;
    struct pollfd *descriptors = [[NSMutableData dataWithLength:(count + 1) * sizeof *descriptors] mutableBytes];
    for (size_t i = 0; i < count; i++) descriptors[i] = watches[i].descriptor;
    descriptors[count] = (struct pollfd){run->loop->wake_descriptor, POLLIN, 0};

    double seconds = may_wait ? fmin(loop_begin_waiting(run), INT_MAX) : 0;
    struct timespec timeout = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
    if (ppoll(descriptors, count + 1, &timeout, NULL) < 0 && errno != EINTR) {
        russet_fatal("a run loop cannot poll its %zu descriptors: %s", count + 1, strerror(errno));
    }
    loop_end_waiting(run->loop);

    for (size_t i = 0; i < count; i++) watches[i].descriptor = descriptors[i];
    return list;
}

// A callout since the poll may have used up what was there, so the descriptor is asked again.
static bool is_ready(struct pollfd descriptor) {
    return !descriptor.events || (descriptor.revents && poll(&descriptor, 1, 0) > 0);
}

bool loop_deliver_inputs(struct run *run, NSData *polled) {
    const struct watch *watches = [polled bytes];
    // This only turns other threads' messages into calls.
    if (watches[THREAD_WATCH].descriptor.revents) [GSRunLoopInfoForThread(nil) fire];
    eventfd_t ignored;
    if (watches[CHILD_WATCH].descriptor.revents && !eventfd_read(child_descriptor, &ignored)) GSPrivateCheckTasks();

    bool delivered = false;
    for (size_t i = FIRST_INPUT_WATCH; i < [polled length] / sizeof *watches; i++) {
        RussetLoopInput *input = watches[i].input;
        if (!input->uses || !is_ready(watches[i].descriptor)) continue;
        void *extra = watches[i].descriptor.events ? (void *)(intptr_t)watches[i].descriptor.fd : input->data;
        @autoreleasepool {
            [input->receiver receivedEvent:input->data type:input->type extra:extra forMode:run->mode->name];
            GSPrivateNotifyASAP(run->mode->name);
        }
        delivered = true;
    }
    return delivered;
}

#pragma mark The main queue

// What libdispatch offers to a run loop: an eventfd that is readable when the queue has work, and a way to do it.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);

__attribute__((visibility("hidden")))
@interface RussetMainQueue : NSObject
@end

@implementation RussetMainQueue

static bool draining;

// The queue is serial, so while one of its blocks runs the loop, the rest wait.
+ (BOOL)runLoopShouldBlock:(BOOL *)isReady {
    *isReady = NO;
    return !draining;
}

+ (void)receivedEvent:(void *)data type:(RunLoopEventType)type extra:(void *)extra forMode:(NSString *)mode {
    eventfd_t ignored;
    eventfd_read((int)(intptr_t)data, &ignored);
    draining = true;
    _dispatch_main_queue_callback_4CF(NULL);
    draining = false;
}

@end

void loop_add_main_queue(NSRunLoop *loop) {
    void *descriptor = (void *)(intptr_t)_dispatch_get_main_queue_handle_4CF();
    loop_add_input(loop, NSRunLoopCommonModes, ET_RDESC, descriptor, [RussetMainQueue class], false);
}
