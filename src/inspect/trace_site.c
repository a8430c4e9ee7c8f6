#include "inspect/trace_site.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <sys/auxv.h>
#include <unwind.h>

enum { FRAMES_SEARCHED = 64 };

static struct dl_find_object executable, runtime;

void trace_site_start_up(void) {
    _dl_find_object((void *)getauxval(AT_ENTRY), &executable);
    _dl_find_object((void *)trace_site_start_up, &runtime);
}

static bool holds(const struct dl_find_object *module, uintptr_t address) {
    return (uintptr_t)module->dlfo_map_start <= address && address < (uintptr_t)module->dlfo_map_end;
}

struct search {
    struct site site;
    int frames;
};

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *context) {
    struct search *search = context;
    uintptr_t address = _Unwind_GetIP(frame);
    if (!search->site.caller && !holds(&runtime, address)) search->site.caller = address;
    if (holds(&executable, address)) search->site.origin = address;
    return search->site.origin || ++search->frames == FRAMES_SEARCHED ? _URC_END_OF_STACK : _URC_NO_REASON;
}

struct site trace_site_find(const void *caller) {
    uintptr_t address = (uintptr_t)caller;
    // In a static link the runtime's frames look like the program's, so there is nothing better to find.
    if (holds(&executable, address) || executable.dlfo_link_map == runtime.dlfo_link_map)
        return (struct site){address, address};
    struct search search = {.site.caller = holds(&runtime, address) ? 0 : address};
    _Unwind_Backtrace(visit, &search);
    return search.site;
}
