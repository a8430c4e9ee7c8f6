// The C++ library keeps a thread's caught exceptions on a stack that is linked through their headers. A foreign one has
// no such header, so the library ends the program if one is caught while the stack holds anything. But @finally is a
// catch, and has to run wherever a thread is cancelled. So the stack is set aside for as long as that handler lasts.
#include "language/foreign.h"

#include "base/hints.h"
#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>

struct set_aside {
    void *caught_exceptions;
    size_t inner_handlers; // that have begun since, and not ended
    struct set_aside *outer;
};

static _Thread_local struct set_aside *latest;

// An exception's class is four letters for the vendor, three for the language, and a variant.
static bool is_foreign(const struct _Unwind_Exception *exception) {
    return (exception->exception_class >> 8 & 0xffffff) != ('C' << 16 | '+' << 8 | '+');
}

void foreign_handler_begins(const struct _Unwind_Exception *exception) {
    if (slowpath(is_foreign(exception))) {
        struct cxx_globals *globals = __cxa_get_globals();
        struct set_aside *aside = memory_alloc(1, sizeof *aside);
        *aside = (struct set_aside){.caught_exceptions = globals->caught_exceptions, .outer = latest};
        globals->caught_exceptions = NULL;
        latest = aside;
    } else if (slowpath(latest)) {
        latest->inner_handlers++;
    }
}

void foreign_handler_ended(void) {
    struct set_aside *aside = latest;
    if (fastpath(!aside) || aside->inner_handlers-- > 0) return;
    __cxa_get_globals()->caught_exceptions = aside->caught_exceptions;
    latest = aside->outer;
    free(aside);
}
