// The loader's calls upward, into inspect/. Each does nothing unless a variable of the environment asks for a tool.
#pragma once

// inspect/startup.c: finds the leak scanner. It runs before the runtime's handlers for fork are registered, which in a
// child need the preloaded malloc's to have run. It takes the lock that dlopen holds, so no thread may wait for it:
// the first caller does the work, and the others go on.
void startup_attach_scanner(void);

// inspect/startup.c: zombies, the census and the ledger for leaks. It runs before any class exists.
void startup_inspect(void);

// inspect/trace_file.c: starts to record. It runs after the handlers for fork are registered, since its own take a
// lock.
void trace_file_start_up(void);

// inspect/layout_file.c: an image has been loaded, and may have the class to be drawn.
void layout_file_after_load(void);
