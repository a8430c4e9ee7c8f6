// The compiler writes a for-in loop out in full. It calls the runtime only when the collection has changed under it.
#include "base/report.h"

#include <objc/runtime.h>
#include <stdatomic.h>

static void (*_Atomic mutation_handler)(id collection);

void objc_setEnumerationMutationHandler(void (*handler)(id collection)) { mutation_handler = handler; }

void objc_enumerationMutation(id collection) {
    void (*handler)(id) = mutation_handler;
    if (!handler)
        fatal("%p, a %s, was changed while a for-in loop was going through it; loop over a copy instead",
              (void *)collection, object_getClassName(collection));
    handler(collection);
}
