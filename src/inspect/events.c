// Events for programs, and what they say in words.
#include "inspect/events.h"

#include "class/method.h"
#include "class/origin.h"
#include "class/tier.h"
#include "trace/trace.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool russet_trace_start(russet_trace_observer observer, void *context) {
    if (!observer || !trace_subscribe(TRACE_TO_PROGRAM, observer, context)) return false;
    tier_set_general(true); // which also empties the caches of the methods to be traced
    return true;
}

void russet_trace_stop(void) {
    if (trace_unsubscribe(TRACE_TO_PROGRAM)) tier_set_general(false);
}

const char *events_class_name(const russet_event *event) {
    if (!event->cls) return "Nil";
    return object_isClass((id)event->cls) ? class_name(event->cls) : object_getClassName((id)event->cls);
}

// Text that grows as far as its buffer allows, and counts the rest.
struct phrase {
    char *text;
    size_t size, length;
};

static PRINTF_LIKE(2) void say(struct phrase *phrase, const char *format, ...) {
    size_t room = phrase->length < phrase->size ? phrase->size - phrase->length : 0;
    va_list arguments;
    va_start(arguments, format);
    phrase->length += (size_t)vsnprintf(room ? phrase->text + phrase->length : NULL, room, format, arguments);
    va_end(arguments);
}

// Names

static const char *const function_names[] = {
    [RUSSET_STEP_OBJC_ALLOC] = "objc_alloc",
    [RUSSET_STEP_OBJC_ALLOC_WITH_ZONE] = "objc_allocWithZone",
    [RUSSET_STEP_OBJC_ALLOC_INIT] = "objc_alloc_init",
    [RUSSET_STEP_OBJC_OPT_NEW] = "objc_opt_new",
    [RUSSET_STEP_CALL_ALLOC] = "callAlloc",
    [RUSSET_STEP_INITIALIZE] = "+initialize",
    [RUSSET_STEP_ROOT_ALLOC] = "_objc_rootAlloc",
    [RUSSET_STEP_ROOT_ALLOC_WITH_ZONE] = "_objc_rootAllocWithZone",
    [RUSSET_STEP_CLASS_CREATE_INSTANCE] = "class_createInstance",
    [RUSSET_STEP_CONSTRUCT_INSTANCE] = "objc_constructInstance",
    [RUSSET_STEP_OBJECT_COPY] = "object_copy",
    [RUSSET_STEP_CREATE] = "_class_createInstanceFromZone",
    [RUSSET_STEP_INSTANCE_SIZE] = "instanceSize",
    [RUSSET_STEP_HEAP_ALLOC] = "heap_alloc",
    [RUSSET_STEP_CALLOC] = "calloc",
    [RUSSET_STEP_INIT_INSTANCE_ISA] = "initInstanceIsa",
    [RUSSET_STEP_INIT_ISA] = "initIsa",
    [RUSSET_STEP_BAD_ALLOC_HANDLER] = "bad_alloc_handler",
    [RUSSET_STEP_ROOT_RELEASE] = "_objc_rootRelease",
    [RUSSET_STEP_OBJECT_DISPOSE] = "object_dispose",
    [RUSSET_STEP_DESTRUCT_INSTANCE] = "objc_destructInstance",
    [RUSSET_STEP_DISPOSE_SIDE_RECORDS] = "dispose_side_records",
    [RUSSET_STEP_HEAP_FREE] = "heap_free",
};

static void say_method(struct phrase *phrase, Method method) {
    const char *category = origin_of(method).category;
    say(phrase, "%c[%s", class_sign(method->owner), class_name(method->owner));
    if (category) say(phrase, "(%s)", category);
    say(phrase, " %s]", sel_getName(method->name));
}

size_t russet_event_name(const russet_event *event, char *text, size_t size) {
    struct phrase name = {text, size, 0};
    switch (event->step) {
    case RUSSET_STEP_MSG_SEND: say(&name, "objc_msgSend(%s)", sel_getName(event->selector)); break;
    case RUSSET_STEP_METHOD: say_method(&name, event->method); break;
    case RUSSET_STEP_CXX_CONSTRUCT: say(&name, "-[%s .cxx_construct]", class_name(event->cls)); break;
    case RUSSET_STEP_CXX_DESTRUCT: say(&name, "-[%s .cxx_destruct]", class_name(event->cls)); break;
    default: say(&name, "%s", function_names[event->step]);
    }
    return name.length;
}

// Details

static void say_override(struct phrase *phrase, Method method) {
    const char *owner = class_name(method->owner), *name = sel_getName(method->name);
    struct origin origin = origin_of(method);
    if (origin.swizzled)
        say(phrase, "+[%s %s] was swizzled", owner, name);
    else if (origin.added)
        say(phrase, "+%s was added to %s at run time", name, owner);
    else if (origin.category)
        say(phrase, "category %s(%s) overrides +%s", owner, origin.category, name);
    else if (class_is_meta(class_super(method->owner)))
        say(phrase, "%s overrides +%s", owner, name);
    else
        say(phrase, "the root class %s has its own +%s", owner, name);
}

static void say_reason(struct phrase *phrase, const russet_event *event) {
    static const char *const reasons[] = {
        [RUSSET_REASON_DEFAULT_AWZ] = "default AWZ: no message is needed",
        [RUSSET_REASON_NOT_INITIALIZED] = "custom AWZ: not initialized yet",
        [RUSSET_REASON_INITIALIZING] = "custom AWZ: +initialize has not finished",
        [RUSSET_REASON_OVERRIDDEN] = "custom AWZ: ",
        [RUSSET_REASON_ONCE_OVERRIDDEN] = "custom AWZ: it had an override once",
        [RUSSET_REASON_NOT_A_CLASS] = "custom AWZ: the receiver is not a class",
        [RUSSET_REASON_NIL] = "the receiver is nil, and so is the result",
        [RUSSET_REASON_NO_MEMORY] = "there is not that much memory",
        [RUSSET_REASON_KEPT] = "skipped: the memory stays, as a zombie",
    };
    say(phrase, "%s", reasons[event->reason]);
    if (event->reason == RUSSET_REASON_OVERRIDDEN) say_override(phrase, event->method);
}

static void say_size(struct phrase *phrase, const russet_event *event) {
    say(phrase, "%zu bytes of ivars", event->declared_size);
    if (event->word_size != event->declared_size) say(phrase, " → %zu by word", event->word_size);
    if (event->extra_bytes) say(phrase, " + %zu extra", event->extra_bytes);
    if (!event->size)
        say(phrase, " → too large");
    else if (event->size == event->word_size + event->extra_bytes)
        say(phrase, "%s", event->size % 16 ? ", too large to round" : ", a multiple of 16");
    else
        say(phrase, " → %zu%s", event->size, event->size == 16 ? ", the least" : " by align16");
}

static void say_isa(struct phrase *phrase, const russet_event *event) {
    isa_t isa = event->isa_after;
    say(phrase, "0x%" PRIx64 " → 0x%016" PRIx64 " (%s", event->isa_before, isa, class_name(isa_class(isa)));
    if (isa_is_raw(isa))
        say(phrase, ", raw)");
    else
        say(phrase, ", count %u%s)", isa_count(isa), isa & ISA_HAS_CXX_DTOR ? ", destructor" : "");
}

static void say_side_records(struct phrase *phrase, isa_t isa) {
    if (isa_is_raw(isa)) {
        say(phrase, "a raw isa has no bits to go by, so every table is searched");
        return;
    }
    if (isa & ISA_HAS_ASSOCIATIONS) say(phrase, "releases associations");
    if (isa & ISA_WEAKLY_REFERENCED) say(phrase, "%szeroes weak references", phrase->length ? ", " : "");
    if (isa_has_side_count(isa)) say(phrase, "%sforgets the side count", phrase->length ? ", " : "");
    if (!phrase->length) say(phrase, "no associations or weak references");
}

static void say_initialize(struct phrase *phrase, const russet_event *event) {
    if (!event->method) {
        say(phrase, "%s has none to run", class_name(event->cls));
        return;
    }
    say(phrase, "%s %s ", class_name(event->cls), event->method->owner == class_meta(event->cls) ? "runs" : "inherits");
    say_method(phrase, event->method);
}

static void say_origin(struct phrase *phrase, struct origin origin) {
    if (origin.swizzled) say(phrase, "swizzled");
    if (origin.added) say(phrase, "added at run time");
}

static void say_step(struct phrase *phrase, const russet_event *event) {
    switch (event->step) {
    case RUSSET_STEP_METHOD: say_origin(phrase, origin_of(event->method)); break;
    case RUSSET_STEP_INITIALIZE: say_initialize(phrase, event); break;
    case RUSSET_STEP_INSTANCE_SIZE: say_size(phrase, event); break;
    case RUSSET_STEP_HEAP_ALLOC:
    case RUSSET_STEP_CALLOC: say(phrase, "%zu zeroed bytes at %p", event->size, event->object); break;
    case RUSSET_STEP_INIT_INSTANCE_ISA:
    case RUSSET_STEP_INIT_ISA: say_isa(phrase, event); break;
    case RUSSET_STEP_CXX_CONSTRUCT: say(phrase, "constructs C++ ivars"); break;
    case RUSSET_STEP_BAD_ALLOC_HANDLER: say(phrase, "no %s could be made", class_name(event->cls)); break;
    case RUSSET_STEP_ROOT_RELEASE: say(phrase, "the last reference to %p", event->object); break;
    case RUSSET_STEP_CXX_DESTRUCT: say(phrase, "releases and destroys its ivars"); break;
    case RUSSET_STEP_DISPOSE_SIDE_RECORDS: say_side_records(phrase, event->isa_before); break;
    case RUSSET_STEP_HEAP_FREE:
        if (event->size) say(phrase, "%zu bytes ", event->size); // not known of memory that the program supplied
        say(phrase, "at %p", event->object);
        break;
    default: break;
    }
}

size_t russet_event_detail(const russet_event *event, char *text, size_t size) {
    struct phrase detail = {text, size, 0};
    if (size) *text = '\0';
    if (event->reason)
        say_reason(&detail, event);
    else
        say_step(&detail, event);
    return detail.length;
}
