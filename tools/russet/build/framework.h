// The frameworks and libraries that a Mac's link line names.
#pragma once

#include "clang_line.h"
#include "foundation.h"

// The Foundation for a line that has no --foundation: GNUstep Base if a framework calls for it, or else the starter.
enum foundation framework_choose_foundation(const struct clang_line *line, bool static_russet);

// Returns the line's words with each `-framework NAME` and -lNAME replaced by what stands for it here, which is nothing
// for those that every link gets. Fails if a framework is missing.
struct words framework_resolve(const struct clang_line *line, enum foundation foundation);
