// What NSRunLoop offers to CoreFoundation, which supplies the sources and observers. Any thread may call these.
#ifndef RUSSET_RUN_LOOP_HOOKS_H
#define RUSSET_RUN_LOOP_HOOKS_H

#import <Foundation/Foundation.h>

// What a mode holds. A mode with nothing but observers is empty.
typedef enum { LOOP_TIMER, LOOP_SOURCE, LOOP_INPUT, LOOP_CALL, LOOP_OBSERVER, LOOP_KIND_COUNT } loop_kind;

// These two have the values of CFRunLoopActivity and CFRunLoopRunResult.
typedef enum {
    LOOP_ENTRY = 1,
    LOOP_BEFORE_TIMERS = 2,
    LOOP_BEFORE_SOURCES = 4,
    LOOP_BEFORE_WAITING = 32,
    LOOP_AFTER_WAITING = 64,
    LOOP_EXIT = 128,
} loop_activity;
typedef enum { LOOP_GOES_ON, LOOP_FINISHED, LOOP_STOPPED, LOOP_TIMED_OUT, LOOP_HANDLED_SOURCE } loop_result;

// The loop sends these with its lock held, so they only read a field. It drops an item that is no longer valid.
@protocol RussetLoopItem <NSObject>
- (BOOL)isValid;
// Lower goes first, and equals go in the order of adding. Timers and inputs are not asked.
- (NSInteger)order;
@end

// A source or an observer takes itself out of its loops when it is invalidated, so it is told which they are.
@protocol RussetLoopMember <RussetLoopItem>
- (void)willJoinLoop:(NSRunLoop *)loop;
@end

@protocol RussetLoopObserver <RussetLoopMember>
- (void)loopDidReach:(loop_activity)activity;
@end

@protocol RussetLoopSource <RussetLoopMember>
- (BOOL)performIfSignalled;
- (void)didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode;
- (void)didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode;
@end

// A mode may be NSRunLoopCommonModes. For removing, nil means all modes.
void russet_run_loop_add(NSRunLoop *loop, loop_kind kind, id item, NSString *mode);
void russet_run_loop_remove(NSRunLoop *loop, loop_kind kind, id item, NSString *mode);
bool russet_run_loop_contains(NSRunLoop *loop, id item, NSString *mode);

void russet_run_loop_add_block(NSRunLoop *loop, NSArray *modes, void (^block)(void));
void russet_run_loop_add_common_mode(NSRunLoop *loop, NSString *mode);
NSArray *russet_run_loop_modes(NSRunLoop *loop);

// When the mode's next timer is due, as an interval since the reference date, or INFINITY.
NSTimeInterval russet_run_loop_next_timer(NSRunLoop *loop, NSString *mode);

// Runs this thread's loop.
loop_result russet_run_loop_run(NSString *mode, NSTimeInterval seconds, bool return_after_source);

void russet_run_loop_stop(NSRunLoop *loop);
void russet_run_loop_wake(NSRunLoop *loop);
bool russet_run_loop_is_waiting(NSRunLoop *loop);

#endif
