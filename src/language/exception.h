// Objective-C exceptions.
#pragma once

// Puts the uncaught-exception handler ahead of the C++ terminate handler.
void exception_start_up(void);
