// The flags of a Mac's compiler and linker, put into those of Linux. docs/command.md lists them.
#pragma once

#include "common/words.h"

// Returns `arguments` with each such flag replaced or dropped, whether it came bare, in -Wl, or after -Xlinker.
// Frameworks are left to framework.h, each as a bare `-framework NAME`.
// Fails if the flags ask for an architecture other than the target's.
struct words mac_flags_translate(const struct words *arguments);
