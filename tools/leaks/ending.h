// This library stands in front of exit and the return from main, so that the search comes before the destructors that
// would empty the program's containers.
#pragma once

#include <stdbool.h>

// Starts listing blocks, and asks for `ending`, unless it is NULL, to be called as the program begins to end. It gets
// an address on the stack: frames at or below it are not the program's. False if the program has a malloc of its own.
bool ending_attach(void (*ending)(const void *floor));
