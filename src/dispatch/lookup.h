// Finding a method when the cache does not have it.
#pragma once

#include "class/class.h"

// The messenger's miss path: initializes the class, searches, asks the resolver, and fills the cache.
// Returns _objc_msgForward if there is no method.
IMP lookup_for_send(id receiver, SEL selector, Class cls);

// Runs no user code, so it is safe under a lock. NULL if there is no method.
IMP lookup_quietly(Class cls, SEL selector);
