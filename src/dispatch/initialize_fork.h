// What may be done about +initialize in the child of a fork. Another thread of the parent may have held any lock, so
// the child must not start user code that the program did not ask for just then. All of this is under runtime_lock.
#pragma once

#include "class/class.h"

// In the child, which is then the only thread.
void initialize_fork_note(bool parent_had_threads);

// Whether no +initialize may be sent in this process.
bool initialize_fork_forbids_sending(void);

// Whether a thread of this number existed in the parent, and not here.
bool initialize_fork_lost_thread(uint64_t thread);

// Returns if the class may count as initialized although its +initialize has not run to its end. Otherwise fatal.
void initialize_fork_allow_skipping_locked(Class cls);
