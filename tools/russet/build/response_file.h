// Response files: `@FILE` on clang's command line stands for the words in FILE, quoted as in GCC.
#pragma once

#include "common/words.h"

// Adds `arguments` to `result` with each response file replaced by its words, and tells whether there was one.
bool response_file_expand_all(const struct words *arguments, struct words *result);

void response_file_write(const char *path, const struct words *words);
