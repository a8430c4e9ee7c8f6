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

// Finds the scope directly within `parent` that holds the address. A namespace has no addresses of its own, so libdw's
// search does not enter one.
static bool find_scope(Dwarf_Die *parent, Dwarf_Addr address, Dwarf_Die *found) {
    Dwarf_Die child;
    for (int status = dwarf_child(parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_namespace && find_scope(&child, address, found)) return true;
        if (dwarf_haspc(&child, address) <= 0) continue;
        *found = child;
        return true;
    }
    return false;
}

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
}

static const struct place *call_of_inlined(struct place caller, Dwarf_Die *unit, Dwarf_Die *inlined) {
    Dwarf_Files *files;
    if (dwarf_getsrcfiles(unit, &files, NULL) == 0)
        caller.file = dwarf_filesrc(files, number_of(inlined, DW_AT_call_file), NULL, NULL);
    caller.line = (int)number_of(inlined, DW_AT_call_line);
    struct place *kept = allocated(malloc(sizeof *kept));
    *kept = caller;
    return kept;
}

// Goes from the function that holds the address down through those inlined into it.
static void find_functions(struct place *place, Dwarf_Die *unit, Dwarf_Addr address) {
    for (Dwarf_Die scope = *unit; find_scope(&scope, address, &scope);) {
        int tag = dwarf_tag(&scope);
        if (tag == DW_TAG_inlined_subroutine) place->inlined_at = call_of_inlined(*place, unit, &scope);
        if ((tag == DW_TAG_inlined_subroutine || tag == DW_TAG_subprogram) && dwarf_diename(&scope))
            place->function = dwarf_diename(&scope);
    }
}

// The C++ ABI's demangler, whose header is not for C.
char *demangle(const char *name, char *buffer, size_t *size, int *status) __asm__("__cxa_demangle");

static const char *readable(const char *symbol) {
    const char *name = symbol && text_after(symbol, "_Z") ? demangle(symbol, NULL, NULL, NULL) : NULL;
    return name ? name : symbol;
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
    place.function = readable(dwfl_module_addrname(module, address));

    Dwarf_Addr bias;
    Dwarf_Die *unit = unit_holding(module, address, &bias);
    if (!unit) return place;
    find_functions(&place, unit, address - bias);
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

bool place_is_in_cxx_library(const struct place *place) { return place->file && strstr(place->file, "/include/c++/"); }

const char *place_text(const struct place *place) {
    if (!place->module) return text_format("0x%" PRIx64, place->offset);
    if (!place->function) return text_format("%s+0x%" PRIx64, basename(place->module), place->offset);
    if (!place->file) return text_format("%s (%s)", place->function, basename(place->module));
    if (!place->line) return text_format("%s (%s)", place->function, basename(place->file)); // Code of no one line.
    return text_format("%s (%s:%d)", place->function, basename(place->file), place->line);
}
