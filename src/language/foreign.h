// Handlers for exceptions that are not those of C++ or Objective-C: a thread's cancellation, or another language's
// panic.
#pragma once

#include "language/cxx_abi.h"

// Called before each objc_begin_catch and after each objc_end_catch.
void foreign_handler_begins(const struct _Unwind_Exception *exception);
void foreign_handler_ended(void);
