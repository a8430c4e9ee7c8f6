// `--foundation`: which library stands behind <Foundation/Foundation.h>.
#pragma once

#include "common/words.h"

// Where `make foundation` puts Base and what is built on it, under the prefix.
#define GNUSTEP_FOLDER "lib/russet/gnustep"

enum foundation { FOUNDATION_STARTER, FOUNDATION_GNUSTEP, FOUNDATION_NONE };

bool foundation_has_gnustep(void);

// Fails if `foundation` is GNUstep Base and that is not built.
void foundation_require(enum foundation foundation);

// Takes the option out of `arguments`. Fails if it names GNUstep Base and that is not built.
enum foundation foundation_take(struct words *arguments);

void foundation_add_compile_flags(enum foundation foundation, struct words *command);
void foundation_add_link_flags(enum foundation foundation, bool statically, struct words *command);

// Whether clang's or the linker's errors are about a part of Foundation that the starter lacks, and do not say so.
bool foundation_starter_falls_short(const char *errors);
