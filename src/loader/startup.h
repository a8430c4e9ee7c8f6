// The loader's call upward.
#pragma once

// Defined in inspect/startup.c. It runs once the options are read, before any class exists.
void startup_inspect(void);
