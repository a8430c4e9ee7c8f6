// From the addresses that a process recorded to functions, files and lines. The process need not be alive.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct place {
    const char *function; // Or NULL. Where code was inlined, the innermost function.
    const char *file;     // Or NULL, without debug information.
    int line;
    const char *module; // The path of the executable or library, or NULL.
    uint64_t offset;    // Within the module, or the address itself.
    bool in_runtime;    // In the shared runtime or NSObject's library, so not the caller that a user is looking for.
    const struct place *inlined_at; // The call that this function's code stands in for, or NULL.
};

struct symbols *symbols_create(void);

// `bias` is what the dynamic linker added to the module's addresses: dl_iterate_phdr's dlpi_addr. A module that cannot
// be read is left out, and one that is added twice counts once.
void symbols_add_module(struct symbols *symbols, const char *path, uint64_t bias);

// The place of an instruction. Results are kept, so asking again is cheap.
const struct place *symbols_find(struct symbols *symbols, uint64_t address);

// The place of the call that has this return address.
const struct place *symbols_find_call(struct symbols *symbols, uint64_t return_address);

// Whether it is in a template of the C++ library. That is compiled into the program, but is not the program's own.
bool place_is_in_cxx_library(const struct place *place);

// "main (routes.m:28)", or as much of that as is known: "main (routes)", "libfoo.so+0x1234", "0x7f0012345678".
const char *place_text(const struct place *place);
