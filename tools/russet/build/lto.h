// Link-time optimization of ARC code.
//
// Optimized ARC code holds markers that LLVM's pass objc-arc-contract must remove before instructions are chosen. The
// compiler runs that pass, but no ELF linker does, and each crashes on the markers. Only lld can be told to run it.
#pragma once

#include "clang_line.h"

// Adds to the line what such code needs: lld with that pass, or no LTO if `clang` has no lld.
void lto_add_flags(struct clang_line *line, const char *clang);
