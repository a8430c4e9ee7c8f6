#include "dispatch/watch.h"

#include "base/lock.h"
#include "class/method.h"
#include "class/selector.h"

#include <string.h>

bool watch_covers(Class cls, SEL selector) {
    if (class_is_meta(cls))
        return selector == SELECTOR(alloc) || selector == SELECTOR(allocWithZone) || selector == SELECTOR(new);
    const char *name = sel_getName(selector);
    return selector == SELECTOR(dealloc) || (strncmp(name, "init", 4) == 0 && (name[4] < 'a' || name[4] > 'z'));
}

Method watch_find_method(Class cls, SEL selector) {
    HOLD(locks.runtime_lock);
    return method_find_locked(cls, selector);
}

void watch_message(id receiver, SEL selector, Class cls, const struct frame_record *messenger) {
    Method method = watch_covers(cls, selector) ? watch_find_method(cls, selector) : NULL;
    if (!method) return;
    russet_event event = {.step = RUSSET_STEP_METHOD,
                          .cls = class_is_meta(cls) ? (Class)receiver : object_getClass(receiver),
                          .object = class_is_meta(cls) ? NULL : receiver,
                          .selector = selector,
                          .method = method,
                          .caller = messenger->return_address};
    trace_enter_method(event, (uintptr_t)(messenger + 1));
}
