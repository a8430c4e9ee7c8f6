// The one switch between the tiers. Blocks ask it directly; classes have its answer folded into their flags.
#pragma once

#include "base/hints.h"

#include <stdatomic.h>
#include <stdbool.h>

// How many reasons there are to be on the general tier: the environment's, and one for each tool at work.
extern HIDDEN atomic_uint tier_general_reasons;

static inline bool tier_is_tuned(void) { return !atomic_load_explicit(&tier_general_reasons, memory_order_relaxed); }

// Adds a reason, or withdraws one. Every class's flags follow, and its cache is flushed.
void tier_set_general(bool general);
