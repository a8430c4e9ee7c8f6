// As much of clang's command line as the command must understand: which words are inputs, and whether there is a link.
#pragma once

#include "common/words.h"

// clang keeps quiet about flags between these that a step has no use for, so that they cannot trip -Werror.
#define QUIET_BEGIN "--start-no-unused-arguments"
#define QUIET_END "--end-no-unused-arguments"

struct clang_line {
    struct words words;
    struct words inputs; // The files among them.
    bool links;          // An executable or a shared library will be made.
    bool shared;
    bool fully_static;
};

struct clang_line clang_line_parse(const struct words *arguments);

// Whether the word after `option` is its value.
bool clang_option_takes_value(const char *option);
