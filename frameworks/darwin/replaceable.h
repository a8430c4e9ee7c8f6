#pragma once

// Marks a function that a program, or a later glibc, may define too. It is weak, so that a static link takes theirs.
#define REPLACEABLE __attribute__((weak, visibility("default")))
