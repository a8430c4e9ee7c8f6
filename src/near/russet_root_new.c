#include "near/near.h"

COPY_OF(russet_root_new)
id russet_root_new(Class cls) { return alloc_init(cls, TRACE_SILENT_STEP); }
