// The loader's calls upward, into inspect/. Each does nothing unless a variable of the environment asks for a tool.
#pragma once

// inspect/startup.c: zombies, the census and the search for leaks. It runs before any class exists, and before the
// runtime's handlers for fork are registered, which in a child need the preloaded malloc's to have run.
void startup_inspect(void);

// inspect/trace_file.c: starts to record. It runs after those handlers are registered, since its own take a lock.
void trace_file_start_up(void);

// inspect/layout_file.c: an image has been loaded, and may have the class to be drawn.
void layout_file_after_load(void);
