// For a trace: why callAlloc goes the way that it does.
#pragma once

#include "trace/trace.h"

// `hasCustomAWZ` and `meta_flags` are what callAlloc went by, since another thread may have changed the class by now.
russet_event explain_call_alloc(Class cls, uint32_t meta_flags, bool hasCustomAWZ);
