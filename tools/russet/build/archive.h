// `-ObjC`. A linker takes a member from an archive only for a symbol that it needs, but a category defines none, and a
// class may be wanted only by name. With -ObjC, as on a Mac, every member that holds either is linked.
#pragma once

#include "clang_line.h"

// If the line has -ObjC, puts those members in front of each archive that it names.
void archive_load_objc_members(struct clang_line *line);
