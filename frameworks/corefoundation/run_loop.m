// Run loops. A CFRunLoopRef is an NSRunLoop, and these functions are its hooks under their public names.
#include "bridge.h"

#include "run_loop_hooks.h"

static_assert((int)kCFRunLoopRunHandledSource == (int)LOOP_HANDLED_SOURCE && (int)kCFRunLoopExit == (int)LOOP_EXIT,
              "results and activities are passed on as they are");

// These are the texts of Base's modes.
const CFRunLoopMode kCFRunLoopDefaultMode = (CFRunLoopMode) @"NSDefaultRunLoopMode";
const CFRunLoopMode kCFRunLoopCommonModes = (CFRunLoopMode) @"NSRunLoopCommonModes";

DEFINE_TYPE_ID(RunLoop)

CFRunLoopRef CFRunLoopGetCurrent(void) { return POOLED((void *)[NSRunLoop currentRunLoop]); }
CFRunLoopRef CFRunLoopGetMain(void) { return POOLED((void *)[NSRunLoop mainRunLoop]); }
void CFRunLoopStop(CFRunLoopRef loop) { russet_run_loop_stop((id)loop); }
void CFRunLoopWakeUp(CFRunLoopRef loop) { russet_run_loop_wake((id)loop); }
Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) { return russet_run_loop_is_waiting((id)loop); }
CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) { return CREATED([(NSRunLoop *)loop currentMode]); }
CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop) { return CREATED(russet_run_loop_modes((id)loop)); }
void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
    russet_run_loop_add_common_mode((id)loop, (id)mode);
}
void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds, Boolean returnAfterSource) {
    return (CFRunLoopRunResult)POOLED(russet_run_loop_run((id)mode, seconds, returnAfterSource));
}

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop, CFRunLoopMode mode) {
    CFAbsoluteTime date = russet_run_loop_next_timer((id)loop, (id)mode);
    return isfinite(date) ? date : 0;
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)(void)) {
    @autoreleasepool {
        russet_run_loop_add_block((id)loop, CFGetTypeID(modes) == TYPE_String ? @[ (id)modes ] : (id)modes, block);
    }
}

// Defines CFRunLoopAddTimer, CFRunLoopRemoveTimer and CFRunLoopContainsTimer, or their like.
#define DEFINE_MEMBERSHIP(Name, kind)                                                                                  \
    void CFRunLoopAdd##Name(CFRunLoopRef loop, CFRunLoop##Name##Ref item, CFRunLoopMode mode) {                        \
        russet_run_loop_add((id)loop, kind, (id)item, (id)mode);                                                       \
    }                                                                                                                  \
    void CFRunLoopRemove##Name(CFRunLoopRef loop, CFRunLoop##Name##Ref item, CFRunLoopMode mode) {                     \
        russet_run_loop_remove((id)loop, kind, (id)item, (id)mode);                                                    \
    }                                                                                                                  \
    Boolean CFRunLoopContains##Name(CFRunLoopRef loop, CFRunLoop##Name##Ref item, CFRunLoopMode mode) {                \
        return russet_run_loop_contains((id)loop, (id)item, (id)mode);                                                 \
    }

DEFINE_MEMBERSHIP(Timer, LOOP_TIMER)
DEFINE_MEMBERSHIP(Source, LOOP_SOURCE)
DEFINE_MEMBERSHIP(Observer, LOOP_OBSERVER)
