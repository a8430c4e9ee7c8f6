// The file of `--ignore`: a class or a function on each line, with `*` for any characters and `#` to start a comment.
#pragma once

#include "common/records.h"
#include "common/words.h"

// Takes the option out of the arguments, and gives the file's names. They are none if it is absent.
struct words ignore_take_option(struct words *arguments);

// Whether they have this class, or a function of the records' latest stack.
bool ignore_matches(const struct words *names, const char *class_name, const struct records *records);
