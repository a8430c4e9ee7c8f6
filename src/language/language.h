// What the loader calls in this layer.
#pragma once

// Once, before any image is mapped: defines the classes of blocks, and sets the handler of uncaught exceptions.
void language_start_up_locked(void);

// In the child of a fork, which is then the only thread.
void language_after_fork(void);
