// What the user may have meant by a name that the program does not have.
#pragma once

#include "words.h"

// Fails, saying that there is no class `name`, and which of the `known` names are nearest to it.
__attribute__((noreturn)) void misspelling_fail_for_class(const char *name, const struct words *known);
