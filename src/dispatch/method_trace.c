#include "dispatch/method_trace.h"

#include "class/method.h"
#include "class/selector.h"

#include <string.h>

bool method_trace_covers(Class cls, SEL selector) {
    if (class_is_meta(cls))
        return selector == SELECTOR(alloc) || selector == SELECTOR(allocWithZone) || selector == SELECTOR(new);
    const char *name = sel_getName(selector);
    return selector == SELECTOR(dealloc) || (strncmp(name, "init", 4) == 0 && (name[4] < 'a' || name[4] > 'z'));
}

void method_trace_enter(id receiver, SEL selector, Class cls, const struct frame_record *messenger) {
    Method method = method_trace_covers(cls, selector) ? method_find(cls, selector) : NULL;
    if (!method) return;
    russet_event event = {.step = RUSSET_STEP_METHOD,
                          .cls = class_is_meta(cls) ? (Class)receiver : object_getClass(receiver),
                          .object = class_is_meta(cls) ? NULL : receiver,
                          .selector = selector,
                          .method = method,
                          .caller = messenger->return_address};
    trace_enter_method(event, (uintptr_t)(messenger + 1));
}
