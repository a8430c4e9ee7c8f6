#include "near/near.h"

// The library's own, which keeps the frame that a backtrace of the general path shows.
id russet_near_objc_alloc(Class cls);

COPY_OF(objc_alloc)
id objc_alloc(Class cls) {
    uint32_t flags;
    id object = alloc_tuned(cls, &flags);
    return fastpath(object) ? object : russet_near_objc_alloc(cls);
}
