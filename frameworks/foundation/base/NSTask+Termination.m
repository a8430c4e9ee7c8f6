// A task's termination handler. It runs once, on a global queue, whether or not any run loop is running.
#define EXPOSE_NSTask_IVARS 1
#include "remedies.h"

#include <sys/wait.h>

// Called when a task is launched, when it ends, and when it is given a handler.
void remedy_task_changed(NSTask *task);

// Base notices the end only when it is asked, or when a run loop turns. This leaves the collecting to Base.
static void watch(NSTask *task) {
    [NSThread detachNewThreadWithBlock:^{
        siginfo_t info;
        while (waitid(P_PID, (id_t)task.processIdentifier, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {}
        @autoreleasepool {
            [task isRunning];
        }
    }];
}

@implementation NSTask (RussetTermination)

void remedy_task_changed(NSTask *task) {
    @synchronized(task) {
        void (^handler)(NSTask *) = task->_handler;
        if (!handler || !task->_hasLaunched) return;
        if (!task->_hasTerminated) return watch(task);
        task->_handler = nil;
        dispatch_async(dispatch_get_global_queue(0, 0), ^{ handler(task); });
        [handler release];
    }
}

- (void (^)(NSTask *))terminationHandler {
    @synchronized(self) {
        return [[_handler retain] autorelease];
    }
}

- (void)setTerminationHandler:(void (^)(NSTask *))handler {
    @synchronized(self) {
        [_handler autorelease];
        _handler = [handler copy];
    }
    remedy_task_changed(self);
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray *)arguments
                                    error:(NSError **)error
                       terminationHandler:(void (^)(NSTask *))handler {
    NSTask *task = [[self new] autorelease];
    task.launchPath = url.path;
    task.arguments = arguments;
    task.terminationHandler = handler;
    return [task launchAndReturnError:error] ? task : nil;
}

@end
