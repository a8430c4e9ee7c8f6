// The harness, and a root class from whichever runtime is being measured.
#pragma once

#ifdef PEER_ROOT
#include "peer_root.h"
#else
#include <objc/NSObject.h>
#include <objc/runtime.h>
#endif

#include "harness.h"

#define KEEP(object) KEEP_VALUE((__bridge void *)(object))
