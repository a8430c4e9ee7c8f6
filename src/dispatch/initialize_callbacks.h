// The functions that a program gives to _objc_addWillInitializeClassFunc. Each is called once for each class.
#pragma once

#include "class/class.h"

struct initialize_callback;

// Those that there are now. Ask within the hold of the lock that marks the class as begun: a later one finds it so
// marked, and is called as it is added.
const struct initialize_callback *initialize_callbacks_locked(void);

// Oldest first, with no lock held.
void initialize_callbacks_run(const struct initialize_callback *latest, Class cls);
