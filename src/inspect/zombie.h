// Zombies. Under NSZombieEnabled a dead object keeps its memory, and gets a class that answers every message by
// reporting it. That class counts its own references, so retains and releases are messages too.
#pragma once

#include <objc/objc.h>
#include <stdbool.h>

// Takes an object or a heap block that has been destroyed.
void zombie_make(id object);

bool zombie_is_class(Class cls);

// Says what was sent to the zombie and where it was made and freed, and aborts. No selector means that it is being
// freed a second time.
_Noreturn void zombie_report(id zombie, SEL selector);
