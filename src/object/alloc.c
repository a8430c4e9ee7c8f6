// The routes from [Person alloc] to a new instance.
//
// The compiler turns the message into a call, so that the runtime can skip it when nobody has overridden +alloc or
// +allocWithZone: (AWZ). A class counts as overriding them until it is initialized, so its first use is always a real
// message, and that is what sets off +initialize:
//
//   objc_alloc -> callAlloc -+- default AWZ ---------------------------------------> _objc_rootAllocWithZone
//                            +- custom: +alloc -> _objc_rootAlloc -> callAlloc -+- default ---^         ^
//                                                                               +- custom: +allocWithZone:
//
// Each entry first tries the tuned path, which is the top line with nothing left of it but its effect.
#include "object/alloc.h"

#include "base/report.h"
#include "object/explain.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

static id report_bad_alloc(Class cls) {
    fatal("no instance of %s could be made: memory ran out, or a C++ constructor returned nil", class_name(cls));
}

static id (*_Atomic bad_alloc_handler)(Class) = report_bad_alloc;

void _objc_setBadAllocHandler(id (*handler)(Class cls)) { bad_alloc_handler = handler ? handler : report_bad_alloc; }

// The general path

static STEP id create_or_call_handler(Class cls, const void *caller) {
    TRACE_STEP(ROOT_ALLOC_WITH_ZONE, .cls = cls, .caller = caller);
    Class failed;
    id object = _class_createInstanceFromZone(cls, 0, &failed);
    if (slowpath(!object)) {
        TRACE_STEP(BAD_ALLOC_HANDLER, .cls = failed);
        return bad_alloc_handler(failed);
    }
    return object;
}

STEP id _objc_rootAllocWithZone(Class cls, void *zone) {
    (void)zone;
    if (slowpath(!cls)) return nil;
    uint32_t flags = class_flags(cls);
    id object = flags & CLASS_TUNED_CREATE ? create_tuned(cls, flags, 0) : nil;
    return object ? object : create_or_call_handler(cls, CALLER);
}

static ALWAYS_INLINE id send_to_class(Class cls, SEL message) {
    TRACE_STEP(MSG_SEND, .cls = cls, .selector = message);
    return SEND_WITH(id, cls, message, void *, NULL);
}

// -init goes to whatever the allocation returned, which need not be an instance of the class that was asked.
static ALWAYS_INLINE id send_init(id object) {
    TRACE_STEP(MSG_SEND, .cls = object_getClass(object), .object = object, .selector = SELECTOR(init),
               .reason = object ? RUSSET_REASON_NONE : RUSSET_REASON_NIL);
    return SEND(id, object, SELECTOR(init));
}

// `message` is +alloc or +allocWithZone:, to be sent if the class has its own idea of either.
static STEP id callAlloc(Class cls, SEL message) {
    if (slowpath(!cls)) {
        TRACE_DONE(CALL_ALLOC, .reason = RUSSET_REASON_NIL);
        return nil;
    }
    uint32_t flags = meta_flags(cls);
    bool hasCustomAWZ = !(flags & CLASS_DEFAULT_AWZ) || !class_is_meta(isa_class(isa_load((id)cls)));
    TRACE_EVENT(explain_call_alloc(cls, flags, hasCustomAWZ));
    if (fastpath(!hasCustomAWZ)) return _objc_rootAllocWithZone(cls, NULL);
    return send_to_class(cls, message);
}

STEP id _objc_rootAlloc(Class cls) {
    TRACE_STEP(ROOT_ALLOC, .cls = cls, .caller = CALLER);
    return callAlloc(cls, SELECTOR(allocWithZone));
}

STEP id _objc_rootInit(id object) { return object; }

// These two are the general halves of the entries below, and stand for them in a trace.

static STEP id alloc_slow(Class cls, SEL message, russet_step entry, const void *caller) {
    TRACE_EVENT(((russet_event){.step = entry, .cls = cls, .caller = caller}));
    return callAlloc(cls, message);
}

STEP id alloc_init_slow(Class cls, russet_step entry, const void *caller) {
    TRACE_EVENT(((russet_event){.step = entry, .cls = cls, .caller = caller}));
    return send_init(callAlloc(cls, SELECTOR(alloc)));
}

// The entries

STEP id objc_alloc(Class cls) {
    uint32_t flags;
    id object = alloc_tuned(cls, &flags);
    if (fastpath(object)) return object;
    KEEP_FRAME_POINTER();
    return alloc_slow(cls, SELECTOR(alloc), RUSSET_STEP_OBJC_ALLOC, CALLER);
}

STEP id objc_allocWithZone(Class cls) {
    uint32_t flags;
    id object = alloc_tuned(cls, &flags);
    if (fastpath(object)) return object;
    KEEP_FRAME_POINTER();
    return alloc_slow(cls, SELECTOR(allocWithZone), RUSSET_STEP_OBJC_ALLOC_WITH_ZONE, CALLER);
}

id objc_alloc_init(Class cls) { return alloc_init(cls, RUSSET_STEP_OBJC_ALLOC_INIT); }

// This is the body of +new, which a trace has already shown.
id russet_root_new(Class cls) { return alloc_init(cls, TRACE_SILENT_STEP); }

id objc_opt_new(Class cls) {
    if (cls && (meta_flags(cls) & CLASS_DEFAULT_CORE)) return alloc_init(cls, RUSSET_STEP_OBJC_OPT_NEW);
    return SEND(id, cls, SELECTOR(new));
}

EXPORT_TO_COPIES(objc_alloc);
EXPORT_TO_COPIES(alloc_init_slow);
__attribute__((visibility("default"))) const SEL russet_near_init = SELECTOR(init);
