// Tells observers of each step of the general path as it is taken. With no observer, a step costs one test.
//
// This layer knows only addresses and numbers. It keeps each thread's open steps, so that every step that is entered is
// left, in order, whether by return, exception or longjmp.
#pragma once

#include "base/hints.h"

#include <russet/trace.h>
#include <stdatomic.h>

// Where events go. Each sink has room for one observer, the function that is called with them.
enum trace_sink { TRACE_TO_FILE, TRACE_TO_PROGRAM, TRACE_SINKS };

// One bit for each sink that has an observer.
extern HIDDEN atomic_uint trace_sinks_in_use;

static inline bool trace_is_on(void) {
    return slowpath(atomic_load_explicit(&trace_sinks_in_use, memory_order_relaxed));
}

// These say whether they changed anything. The caller sees to the tier.
bool trace_subscribe(enum trace_sink sink, russet_trace_observer observer, void *context);
bool trace_unsubscribe(enum trace_sink sink);

// The rest of the enclosing scope is a step: TRACE_STEP(ROOT_ALLOC, .cls = cls). Its fields are evaluated only when
// there is an observer.
#define TRACE_STEP(name, ...) TRACE_EVENT(((russet_event){.step = RUSSET_STEP_##name, __VA_ARGS__}))
#define TRACE_EVENT(event)                                                                                             \
    KEEP_FRAME_POINTER();                                                                                              \
    TRACE_SCOPE(true, event)

// For inline code that a tuned path shares. With a constant false, nothing is left of it.
#define TRACE_STEP_IF(general, name, ...)                                                                              \
    TRACE_SCOPE(general, ((russet_event){.step = RUSSET_STEP_##name, __VA_ARGS__}))

#define TRACE_SCOPE(general, event)                                                                                    \
    const size_t traced_step ON_SCOPE_EXIT(trace_scope_exit) = (general) && trace_is_on() ? TRACE_ENTER(event) : 0

// The event stands in an array of a size that the compiler does not know, so that its room is given back at once and is
// no part of the frame. Freeing a chain of objects stacks up several such frames for each link.
#define TRACE_ENTER(event)                                                                                             \
    __extension__({                                                                                                    \
        russet_event staged[opaque(1)];                                                                                \
        *staged = (event);                                                                                             \
        trace_enter(staged);                                                                                           \
    })

// A step that has just been taken, and had no others inside it.
#define TRACE_DONE(name, ...)                                                                                          \
    do {                                                                                                               \
        TRACE_STEP(name, __VA_ARGS__);                                                                                 \
    } while (0)

// For a scope that observers are not told of, which only marks that the runtime is at work for `caller`.
#define TRACE_SILENT_STEP ((russet_step)0)

// Returns what trace_leave takes, or 0 if there is nothing to leave.
size_t trace_enter(russet_event *event);
void trace_leave(size_t step);

static inline void trace_scope_exit(const size_t *step) {
    if (slowpath(*step)) trace_leave(*step);
}

// A method is about to be entered, by a call that `event.caller` made with this stack pointer. It will not say when it
// returns, so it is left as soon as a later event shows that it has.
void trace_enter_method(russet_event event, uintptr_t stack);

// The thread's own pointer, for the file's observer. It is freed when the thread ends, after its last event.
void **trace_thread_record(void);
