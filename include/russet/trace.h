// The steps by which objects are made and freed, as events for a function of your own.
#ifndef RUSSET_TRACE_H
#define RUSSET_TRACE_H

#include <objc/runtime.h>
#include <stdint.h>

/// Each step is named for the function that takes it. Later releases may add steps and reasons.
typedef enum russet_step {
    RUSSET_STEP_OBJC_ALLOC = 1,
    RUSSET_STEP_OBJC_ALLOC_WITH_ZONE,
    RUSSET_STEP_OBJC_ALLOC_INIT,
    RUSSET_STEP_OBJC_OPT_NEW,
    RUSSET_STEP_CALL_ALLOC, ///< has a reason, and for RUSSET_REASON_OVERRIDDEN the method to blame
    RUSSET_STEP_MSG_SEND,   ///< a message that the runtime itself sends
    RUSSET_STEP_METHOD,     ///< +alloc, +allocWithZone:, +new, -init…, or -dealloc, reached by anyone's message
    RUSSET_STEP_INITIALIZE, ///< +initialize, and the method if there is one
    RUSSET_STEP_ROOT_ALLOC,
    RUSSET_STEP_ROOT_ALLOC_WITH_ZONE,
    RUSSET_STEP_CLASS_CREATE_INSTANCE,
    RUSSET_STEP_CONSTRUCT_INSTANCE,
    RUSSET_STEP_OBJECT_COPY,
    RUSSET_STEP_CREATE,        ///< _class_createInstanceFromZone
    RUSSET_STEP_INSTANCE_SIZE, ///< has the four sizes
    RUSSET_STEP_HEAP_ALLOC,    ///< has the size, and the new memory as its object
    RUSSET_STEP_CALLOC,        ///< the same, for a large object or the malloc heap
    RUSSET_STEP_INIT_INSTANCE_ISA,
    RUSSET_STEP_INIT_ISA,
    RUSSET_STEP_CXX_CONSTRUCT, ///< its class is the one whose own ivars are constructed
    RUSSET_STEP_BAD_ALLOC_HANDLER,
    RUSSET_STEP_ROOT_RELEASE, ///< of the last reference only
    RUSSET_STEP_OBJECT_DISPOSE,
    RUSSET_STEP_DESTRUCT_INSTANCE,
    RUSSET_STEP_CXX_DESTRUCT,
    RUSSET_STEP_DISPOSE_SIDE_RECORDS, ///< associations, weak references and the side count
    RUSSET_STEP_HEAP_FREE,
} russet_step;

/// Why a step goes the way that it does. AWZ stands for +alloc and +allocWithZone:.
typedef enum russet_reason {
    RUSSET_REASON_NONE,
    RUSSET_REASON_DEFAULT_AWZ,
    RUSSET_REASON_NOT_INITIALIZED,
    RUSSET_REASON_INITIALIZING,
    RUSSET_REASON_OVERRIDDEN,
    RUSSET_REASON_ONCE_OVERRIDDEN, ///< the override is gone, but a class never goes back to default AWZ
    RUSSET_REASON_NOT_A_CLASS,
    RUSSET_REASON_NIL,
    RUSSET_REASON_NO_MEMORY,
    RUSSET_REASON_KEPT, ///< the memory stays, as a zombie
} russet_reason;

/// Each step comes as two events, which differ only in `leaving` and `threw`. Fields that do not apply are zero.
/// The object may be half made or already freed: take it as an address, and send it nothing.
typedef struct russet_event {
    russet_step step;
    russet_reason reason;
    bool leaving;
    bool threw;     ///< it is leaving because an exception is passing through
    unsigned depth; ///< how many steps are open around it on this thread
    __unsafe_unretained Class cls;
    const void *object;
    SEL selector;
    Method method;
    const void *caller;   ///< a return address, for the steps that a program can call
    size_t declared_size; ///< where the ivars end
    size_t word_size;     ///< that, rounded to a word
    size_t extra_bytes;
    size_t size; ///< what is allocated
    uint64_t isa_before, isa_after;
} russet_event;

/// Runs on the thread that takes the step. Objects that it makes or frees give no events. It must not throw.
typedef void (*russet_trace_observer)(const russet_event *event, void *context);

/// Moves the process to the general tier, and reports each step from now on. False if there is an observer already.
OBJC_EXPORT bool russet_trace_start(russet_trace_observer observer, void *context);

/// Ends that. A call of the observer that another thread has begun may still be running.
OBJC_EXPORT void russet_trace_stop(void);

/// Write a step's name ("callAlloc", "-[Person init]") and what there is to say of it ("custom AWZ: Counted overrides
/// +allocWithZone:"), as `russet trace` shows them. Like snprintf, they cut the text to fit and give its full length.
/// Call them from the observer. The wording may change between releases.
OBJC_EXPORT size_t russet_event_name(const russet_event *event, char *text, size_t size);
OBJC_EXPORT size_t russet_event_detail(const russet_event *event, char *text, size_t size);

#endif
