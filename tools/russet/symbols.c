#include "symbols.h"

#include "support.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct known_place {
    uint64_t address;
    struct place place;
};

struct symbols {
    Dwfl *modules;
    void *known; // A search tree of known_place.
};

struct symbols *symbols_create(void) {
    // Separate debug files are looked for on this machine only.
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_build_id_find_debuginfo};
    struct symbols *symbols = allocated(calloc(1, sizeof *symbols));
    symbols->modules = allocated(dwfl_begin(&callbacks));
    return symbols;
}

void symbols_add_module(struct symbols *symbols, const char *path, uint64_t bias) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return; // opening a pipe would wait for ever
    dwfl_report_begin_add(symbols->modules);
    dwfl_report_elf(symbols->modules, path, path, -1, bias, true);
    dwfl_report_end(symbols->modules, NULL, NULL);
}

// Clang emits no .debug_aranges, without which libdw's own search by address finds nothing.
static Dwarf_Die *unit_holding(Dwfl_Module *module, uint64_t address, Dwarf_Addr *bias) {
    Dwarf_Die *unit = NULL;
    do unit = dwfl_module_nextcu(module, unit, bias);
    while (unit && dwarf_haspc(unit, address - *bias) <= 0);
    return unit;
}

static const char *innermost_function(Dwarf_Die *unit, Dwarf_Addr address) {
    Dwarf_Die *scopes = NULL;
    const char *name = NULL;
    int count = dwarf_getscopes(unit, address, &scopes);
    for (int i = 0; i < count && !name; i++) {
        int tag = dwarf_tag(&scopes[i]);
        if (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) name = dwarf_diename(&scopes[i]);
    }
    free(scopes);
    return name;
}

static struct place look_up(Dwfl *modules, uint64_t address) {
    struct place place = {.offset = address};
    Dwfl_Module *module = dwfl_addrmodule(modules, address);
    if (!module) return place;
    Dwarf_Addr start, end;
    const char *path = dwfl_module_info(module, NULL, &start, &end, NULL, NULL, NULL, NULL);
    if (address >= end) return place;
    place.module = path;
    place.offset = address - start;
    place.in_runtime = text_after(basename(path), "librusset.so") || text_after(basename(path), "librusset-root.so");
    place.function = dwfl_module_addrname(module, address);

    Dwarf_Addr bias;
    Dwarf_Die *unit = unit_holding(module, address, &bias);
    if (!unit) return place;
    const char *function = innermost_function(unit, address - bias);
    if (function) place.function = function;
    Dwarf_Line *line = dwarf_getsrc_die(unit, address - bias);
    if (line && dwarf_lineno(line, &place.line) == 0) place.file = dwarf_linesrc(line, NULL, NULL);
    return place;
}

static int compare_addresses(const void *one, const void *other) {
    uint64_t first = ((const struct known_place *)one)->address, second = ((const struct known_place *)other)->address;
    return (first > second) - (first < second);
}

const struct place *symbols_find(struct symbols *symbols, uint64_t address) {
    struct known_place **found = tfind(&(struct known_place){.address = address}, &symbols->known, compare_addresses);
    if (found) return &(*found)->place;
    struct known_place *known = allocated(malloc(sizeof *known));
    *known = (struct known_place){address, look_up(symbols->modules, address)};
    allocated(tsearch(known, &symbols->known, compare_addresses));
    return &known->place;
}

// The return address itself may belong to the next line.
const struct place *symbols_find_call(struct symbols *symbols, uint64_t return_address) {
    return symbols_find(symbols, return_address - 1);
}

const char *place_text(const struct place *place) {
    if (!place->module) return text_format("0x%" PRIx64, place->offset);
    if (!place->function) return text_format("%s+0x%" PRIx64, basename(place->module), place->offset);
    if (!place->file) return text_format("%s (%s)", place->function, basename(place->module));
    if (!place->line) return text_format("%s (%s)", place->function, basename(place->file)); // Code of no one line.
    return text_format("%s (%s:%d)", place->function, basename(place->file), place->line);
}
