#pragma once

#include "inspect/scanner.h"

// The way to the program's runtime, once it has attached.
extern HIDDEN const struct runtime_services *runtime;
