// Executable copies of the trampoline table. No page is ever writable and executable at once.
#pragma once

// Maps a new copy, with its array of blocks zeroed and writable, and returns the first trampoline. It is never
// unmapped. Takes the dynamic linker's lock, so none of ours may be held.
char *trampoline_pages_map(void);
