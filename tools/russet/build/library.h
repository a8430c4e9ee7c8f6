// Which files a link will read.
#pragma once

#include "clang_line.h"

// Where -l looks: the -L folders among `words`, those of LIBRARY_PATH, and the usual places for a user's libraries.
struct words library_folders(const struct words *words);

// The file that -lNAME stands for, or NULL. A Mac's libNAME.dylib counts as a shared library.
const char *library_find(const struct words *folders, const char *name, bool archives_only);

// Whether `text`, such as part of a symbol's name, occurs in an object or an archive that the line links.
bool library_inputs_mention(const struct clang_line *line, const char *text);
