#include "near/near.h"

COPY_OF(objc_alloc_init)
id objc_alloc_init(Class cls) { return alloc_init(cls, RUSSET_STEP_OBJC_ALLOC_INIT); }
