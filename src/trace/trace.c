#include "trace/trace.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/thread.h"

#include <stdlib.h>
#include <unwind.h>

// Sinks

// Never changed or freed, because another thread may be about to call it.
struct subscription {
    russet_trace_observer observer;
    void *context;
    struct subscription *earlier;
};

atomic_uint trace_sinks_in_use;
static struct subscription *_Atomic subscribed[TRACE_SINKS];
static struct subscription *all_subscriptions; // under trace_lock

bool trace_subscribe(enum trace_sink sink, russet_trace_observer observer, void *context) {
    HOLD(locks.trace_lock);
    if (subscribed[sink]) return false;
    struct subscription *found = all_subscriptions;
    while (found && (found->observer != observer || found->context != context)) found = found->earlier;
    if (!found) {
        found = memory_alloc(1, sizeof *found);
        *found = (struct subscription){observer, context, all_subscriptions};
        all_subscriptions = found;
    }
    subscribed[sink] = found;
    trace_sinks_in_use |= 1U << sink;
    return true;
}

bool trace_unsubscribe(enum trace_sink sink) {
    HOLD(locks.trace_lock);
    trace_sinks_in_use &= ~(1U << sink);
    return atomic_exchange(&subscribed[sink], NULL);
}

// A thread's open steps

struct open_step {
    russet_event event;
    const struct subscription *told[TRACE_SINKS]; // only these hear it leave
    unsigned exceptions;                          // in flight when it was entered

    // Of a method that may have returned unseen: the stack pointer of the call. Otherwise 0.
    uintptr_t stack;
};

struct open_steps {
    struct open_step *steps;
    size_t count, capacity;
    unsigned depth; // the count, less the silent steps
    bool in_observer;
    void *record;
};

static _Thread_local struct open_steps *this_thread;

// The Itanium C++ ABI's record of a thread's exceptions, which Objective-C's are among.
struct exception_globals {
    void *caught;
    unsigned uncaught;
};
struct exception_globals *__cxa_get_globals(void);

static struct open_step *innermost(void) {
    return this_thread->count ? &this_thread->steps[this_thread->count - 1] : NULL;
}

static void tell(struct open_step *step) {
    this_thread->in_observer = true;
    for (int sink = 0; sink < TRACE_SINKS; sink++) {
        const struct subscription *current = subscribed[sink];
        if (!step->event.leaving) step->told[sink] = current;
        if (current && current == step->told[sink]) current->observer(&step->event, current->context);
    }
    this_thread->in_observer = false;
}

static void push(const russet_event *event, uintptr_t stack) {
    struct open_steps *open = this_thread;
    if (!open->steps || open->count == open->capacity) {
        open->capacity = open->capacity ? 2 * open->capacity : 32;
        open->steps = memory_resize(open->steps, open->capacity, sizeof *open->steps);
    }
    struct open_step *step = &open->steps[open->count++];
    *step = (struct open_step){.event = *event, .exceptions = __cxa_get_globals()->uncaught, .stack = stack};
    if (event->step == TRACE_SILENT_STEP) return;
    step->event.depth = open->depth++;
    tell(step);
}

static void pop(bool threw) {
    struct open_step *step = &this_thread->steps[--this_thread->count];
    if (step->event.step == TRACE_SILENT_STEP) return;
    this_thread->depth--;
    step->event.leaving = true;
    step->event.threw = threw;
    tell(step);
}

static void end_thread(void) {
    while (this_thread->count) pop(false);
    free(this_thread->record);
    free(this_thread->steps);
    free(this_thread);
    this_thread = NULL;
}

static bool may_report(void) {
    if (!this_thread) {
        this_thread = memory_alloc(1, sizeof *this_thread);
        thread_on_exit(THREAD_EXIT_TRACE, end_thread);
    }
    return !this_thread->in_observer;
}

void **trace_thread_record(void) { return &this_thread->record; }

// Methods that have returned

static bool innermost_may_have_returned(void) { return innermost() && innermost()->stack; }

// Frames come innermost first, each as the return address and stack pointer of the call that it is making. A method is
// still running if its call is among them.
static _Unwind_Reason_Code discount_returned(struct _Unwind_Context *frame, void *running) {
    uintptr_t stack = _Unwind_GetCFA(frame);
    for (size_t *count = running; *count && this_thread->steps[*count - 1].stack; --*count) {
        const struct open_step *method = &this_thread->steps[*count - 1];
        if (stack < method->stack) return _URC_NO_REASON;
        if (stack == method->stack && _Unwind_GetIP(frame) == (uintptr_t)method->event.caller) break;
    }
    return _URC_END_OF_STACK;
}

static void leave_returned_methods(void) {
    if (!innermost_may_have_returned()) return;
    size_t running = this_thread->count;
    _Unwind_Backtrace(discount_returned, &running);
    while (this_thread->count > running) pop(false);
}

// Whether the innermost method has ended in a jump to whatever has this return address.
static bool is_tail_call(const void *caller) {
    return innermost_may_have_returned() && innermost()->event.caller == caller;
}

// A call that is seen twice is either a method that ends with a message to its own receiver, or the next turn of a
// loop, which enters a method that is already open.
static bool continues_call(const russet_event *event, uintptr_t stack) {
    if (!is_tail_call(event->caller) || innermost()->event.object != event->object) return false;
    for (size_t i = this_thread->count; i > 0 && this_thread->steps[i - 1].stack == stack; i--)
        if (this_thread->steps[i - 1].event.method == event->method) return false;
    return innermost()->stack == stack && (event->object || innermost()->event.cls == event->cls);
}

// Entering and leaving

size_t trace_enter(russet_event *event) {
    if (!may_report()) return 0;
    if (!is_tail_call(event->caller)) leave_returned_methods();
    push(event, 0);
    return this_thread->count;
}

void trace_leave(size_t step) {
    if (!this_thread || step > this_thread->count) return; // left already, by a program that switches stacks
    const struct open_step *leaving = &this_thread->steps[step - 1];
    const void *caller = leaving->event.caller;
    bool threw = __cxa_get_globals()->uncaught > leaving->exceptions;
    while (this_thread->count >= step) pop(threw && !innermost()->stack);
    for (uintptr_t stack = is_tail_call(caller) ? innermost()->stack : 0; stack;) {
        pop(threw);
        if (!innermost() || innermost()->stack != stack) break;
    }
}

void trace_enter_method(russet_event event, uintptr_t stack) {
    if (!may_report()) return;
    // The method that a step sends for ends with that step.
    const struct open_step *sender = innermost();
    if (sender && sender->event.step != RUSSET_STEP_METHOD && sender->event.selector == event.selector) {
        push(&event, 0);
        return;
    }
    if (!continues_call(&event, stack)) {
        while (innermost_may_have_returned() && innermost()->stack <= stack) pop(false);
        leave_returned_methods();
    }
    push(&event, stack);
}
