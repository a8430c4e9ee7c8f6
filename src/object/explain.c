#include "object/explain.h"

#include "base/lock.h"
#include "class/flags.h"
#include "class/origin.h"

static bool has_begun_to_initialize(Class cls) {
    HOLD(locks.runtime_lock);
    return class_is_realized(cls) && class_info(cls)->initialize_state != INITIALIZE_NOT_STARTED;
}

russet_event explain_call_alloc(Class cls, uint32_t meta_flags, bool hasCustomAWZ) {
    russet_event event = {.step = RUSSET_STEP_CALL_ALLOC, .cls = cls};
    if (!hasCustomAWZ) {
        event.reason = RUSSET_REASON_DEFAULT_AWZ;
    } else if (!object_isClass((id)cls)) {
        event.reason = RUSSET_REASON_NOT_A_CLASS;
    } else if (!(meta_flags & CLASS_INITIALIZED)) {
        event.reason = has_begun_to_initialize(cls) ? RUSSET_REASON_INITIALIZING : RUSSET_REASON_NOT_INITIALIZED;
    } else {
        event.method = origin_of_custom_awz(class_meta(cls));
        event.reason = event.method ? RUSSET_REASON_OVERRIDDEN : RUSSET_REASON_ONCE_OVERRIDDEN;
    }
    return event;
}
