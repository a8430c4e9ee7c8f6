// The inside of NSRunLoop.
//
// A loop has modes, and a mode has a list for each kind of item. The common modes' items are in each common mode, and
// also in a mode named NSRunLoopCommonModes, which never runs, and from which a new common mode takes them.
//
// One lock guards every loop and every timer's date, since a timer does not know which loop holds it. No callout runs
// with it held, and no item's last release.
#ifndef RUSSET_RUN_LOOP_H
#define RUSSET_RUN_LOOP_H

#define EXPOSE_NSTimer_IVARS 1

#include "run_loop_hooks.h"

#include "remedies.h"

#include <pthread.h>

#pragma GCC visibility push(hidden)

// A mode lives as long as its loop.
@interface RussetLoopMode : NSObject {
  @public
    NSString *name;
    bool is_common;
    NSMutableArray *items[LOOP_KIND_COUNT];
    NSHashTable *members; // All the items again, to find one quickly
}
@end

// One call of loop_run. A callout may make another.
struct run {
    bool timer_is_source;
    NSRunLoop *loop;
    RussetLoopMode *mode;
    struct run *outer;
    NSTimer *firing;
    double deadline;          // On the monotonic clock
    unsigned long seen_wakes; // The loop's count of wakes when this turn began
    bool stopped;
    bool saw_task_end;
};

extern pthread_mutex_t loop_lock;

static inline void loop_unlock(__attribute__((unused)) int *scope) { pthread_mutex_unlock(&loop_lock); }
#define LOCK_LOOPS_IN_SCOPE() __attribute__((cleanup(loop_unlock), unused)) int locked = pthread_mutex_lock(&loop_lock)

// run_loop_modes.m

RussetLoopMode *loop_mode_locked(NSRunLoop *loop, NSString *name, bool create);
// The named mode, or for NSRunLoopCommonModes, that and each common one.
NSArray *loop_modes_meant_locked(NSRunLoop *loop, NSString *name, bool create);
NSArray *loop_all_modes(NSRunLoop *loop);
bool loop_insert_locked(RussetLoopMode *mode, loop_kind kind, id item);
// The valid items, in an array that callouts cannot change.
NSArray *loop_items(NSRunLoop *loop, RussetLoopMode *mode, loop_kind kind);
bool loop_still_holds(RussetLoopMode *mode, id item);
// Drops the items of this kind that are no longer valid, from all modes.
void loop_sweep(NSRunLoop *loop, loop_kind kind);
bool loop_mode_is_empty(NSRunLoop *loop, RussetLoopMode *mode);

// run_loop_waiting.m

double loop_clock(void);
// Marks the loop as waiting, if it may wait at all, and returns for how long.
double loop_begin_waiting(struct run *run);
void loop_end_waiting(NSRunLoop *loop);
void loop_wake_locked(NSRunLoop *loop);
// A loop lists its inputs, and then sleeps. These two keep it from sleeping on a list that has changed in between.
void loop_will_list_inputs(NSRunLoop *loop);
void loop_inputs_changed_locked(NSRunLoop *loop);
// Has the loop that is asleep until this timer's date, if there is one, look at the date again.
void loop_timer_changed_locked(NSTimer *timer);

// run_loop_timers.m

NSTimeInterval loop_next_timer_locked(NSRunLoop *loop, RussetLoopMode *mode, NSTimer *ignored);
bool loop_fire_timers(struct run *run); // returns whether any was due

// run_loop_inputs.m

void loop_add_input(NSRunLoop *loop, NSString *mode, RunLoopEventType type, void *data, id receiver, bool retain);
void loop_remove_input(NSRunLoop *loop, NSString *mode, RunLoopEventType type, void *data, bool all);
void loop_copy_input_locked(RussetLoopMode *mode, id input);
void loop_add_main_queue(NSRunLoop *loop);
// Waits for descriptors, and returns a list for loop_deliver_inputs, which says whether any was ready.
NSData *loop_poll_inputs(struct run *run, bool may_wait);
bool loop_deliver_inputs(struct run *run, NSData *polled);

// run_loop_calls.m

void loop_add_message(NSRunLoop *loop, NSArray *modes, id target, SEL selector, id argument, NSUInteger order);
// With no selector, it cancels all messages to the target.
void loop_cancel_messages(NSRunLoop *loop, id target, SEL selector, id argument);
// Returns whether a message was among them, which counts as a source where a block does not.
bool loop_make_calls(struct run *run);

// run_loop_turns.m

// The mode, if it has anything to do. These two are for the loop's own thread.
RussetLoopMode *loop_runnable_mode(NSRunLoop *loop, NSString *name);
loop_result loop_run(NSRunLoop *loop, RussetLoopMode *mode, NSTimeInterval seconds, bool return_after_source,
                     bool timer_is_source);

#pragma GCC visibility pop

@interface NSRunLoop () {
  @package
    NSMutableDictionary *modes;
    struct run *innermost;
    NSTimer *housekeeping;
    int wake_descriptor;
    unsigned long wakes;
    bool waiting, inputs_changed;
    NSRunLoop *next_waiting;
}
@end

// For Base's own files; see ../edits/NSRunLoop-replace.sed.
void remedy_run_loop_empty(NSRunLoop *loop);
void remedy_run_loop_child_signalled(void);
void remedy_run_loop_task_ended(void);
BOOL remedy_run_loop_modes_cover(NSArray *names, NSString *mode);

#endif
