#include "symbols.h"

#include "spans.h"
#include "support.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

struct known_place {
    uint64_t address;
    struct place place;
};

// libdw searches its modules, symbols and units one by one, which would take time in their product with the number of
// addresses. So each has a sorted index here, made when it is first needed.
struct module {
    const char *path;
    uint64_t bias, start;
    bool is_open;
    Dwfl_Module *handle; // NULL if it could not be opened
    Dwarf *debug;        // or NULL
    Dwarf_Addr debug_bias;
    struct spans symbols; // to indexes in the symbol table
    struct spans units;   // to places in `unit_list`
    struct unit *unit_list;
};

struct unit {
    Dwarf_Die entry;
    bool is_indexed;
    struct spans functions; // to offsets of their entries
};

struct symbols {
    struct spans modules; // to their addresses
    void *known;          // A search tree of known_place.
};

struct symbols *symbols_create(void) {
    elf_version(EV_CURRENT);
    return allocated(calloc(1, sizeof(struct symbols)));
}

// The addresses that the file's segments take, before any bias.
static struct span extent_of(const char *path) {
    struct span extent = {.start = UINT64_MAX};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
        if (segment.p_type != PT_LOAD) continue;
        extent.start = MIN(extent.start, segment.p_vaddr & -segment.p_align);
        extent.end = MAX(extent.end, segment.p_vaddr + segment.p_memsz);
    }
    elf_end(elf);
    close(file);
    return extent;
}

void symbols_add_module(struct symbols *symbols, const char *path, uint64_t bias) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return; // opening a pipe would wait for ever
    struct span extent = extent_of(path);
    if (!extent.end || spans_find(&symbols->modules, bias + extent.end - 1)) return;
    struct module *module = allocated(malloc(sizeof *module));
    *module = (struct module){.path = text_format("%s", path), .bias = bias, .start = bias + extent.start};
    spans_add(&symbols->modules, module->start, bias + extent.end, (uintptr_t)module);
}

static void add_ranges(struct spans *spans, Dwarf_Die *entry, uint64_t value) {
    Dwarf_Addr base, start, end;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(entry, next, &base, &start, &end)) > 0;)
        if (start) spans_add(spans, start, end, value); // code that the linker dropped is at 0
}

// Of two names for one address, a global one is the better known.
static void index_symbols(struct module *module) {
    for (int i = 1, count = dwfl_module_getsymtab(module->handle); i < count; i++) {
        GElf_Sym symbol;
        GElf_Addr address;
        const char *name = dwfl_module_getsym_info(module->handle, i, &symbol, &address, NULL, NULL, NULL);
        if (!name || !*name || symbol.st_shndx == SHN_UNDEF || GELF_ST_TYPE(symbol.st_info) == STT_TLS) continue;
        uint64_t rank = GELF_ST_BIND(symbol.st_info) == STB_GLOBAL ? 0
                        : GELF_ST_BIND(symbol.st_info) == STB_WEAK ? 1
                                                                   : 2;
        spans_add(&module->symbols, address, address + symbol.st_size, rank << 32 | (uint32_t)i);
    }
}

// Clang emits no .debug_aranges, without which libdw's own search by address finds nothing.
static void index_units(struct module *module) {
    module->debug = dwfl_module_getdwarf(module->handle, &module->debug_bias);
    size_t count = 0;
    Dwarf_Die entry;
    for (Dwarf_CU *unit = NULL; dwarf_get_units(module->debug, unit, &unit, NULL, NULL, &entry, NULL) == 0; count++) {
        if ((count & (count - 1)) == 0)
            module->unit_list = allocated(reallocarray(module->unit_list, 2 * count + 1, sizeof *module->unit_list));
        module->unit_list[count] = (struct unit){.entry = entry};
        add_ranges(&module->units, &entry, count);
    }
}

static void open_module(struct module *module) {
    // Separate debug files are looked for on this machine only.
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_build_id_find_debuginfo};
    Dwfl *session = allocated(dwfl_begin(&callbacks));
    module->is_open = true;
    int file = open(module->path, O_RDONLY | O_CLOEXEC);
    module->handle = dwfl_report_elf(session, module->path, module->path, file, module->bias, true);
    dwfl_report_end(session, NULL, NULL);
    if (module->handle) {
        index_symbols(module);
        index_units(module);
    }
    close(file); // libdw has mapped it, and a program may have more plug-ins than we may have descriptors
}

static void index_functions(struct spans *functions, Dwarf_Die *parent) {
    Dwarf_Die child;
    for (int status = dwarf_child(parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_namespace) index_functions(functions, &child);
        if (dwarf_tag(&child) == DW_TAG_subprogram) add_ranges(functions, &child, dwarf_dieoffset(&child));
    }
}

// Finds the scope directly within `parent` that holds the address.
static bool find_scope(Dwarf_Die *parent, Dwarf_Addr address, Dwarf_Die *found) {
    Dwarf_Die child;
    for (int status = dwarf_child(parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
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
static void find_functions(struct place *place, const struct module *module, struct unit *unit, Dwarf_Addr address) {
    if (!unit->is_indexed) index_functions(&unit->functions, &unit->entry);
    unit->is_indexed = true;
    const struct span *function = spans_find(&unit->functions, address);
    Dwarf_Die scope;
    if (!function || !dwarf_offdie(module->debug, function->value, &scope)) return;
    do {
        int tag = dwarf_tag(&scope);
        if (tag == DW_TAG_inlined_subroutine) place->inlined_at = call_of_inlined(*place, &unit->entry, &scope);
        if ((tag == DW_TAG_inlined_subroutine || tag == DW_TAG_subprogram) && dwarf_diename(&scope))
            place->function = dwarf_diename(&scope);
    } while (find_scope(&scope, address, &scope));
}

// The C++ ABI's demangler, whose header is not for C.
char *demangle(const char *name, char *buffer, size_t *size, int *status) __asm__("__cxa_demangle");

static const char *readable(const char *symbol) {
    const char *name = symbol && text_after(symbol, "_Z") ? demangle(symbol, NULL, NULL, NULL) : NULL;
    return name ? name : symbol;
}

static struct place look_up(struct symbols *symbols, uint64_t address) {
    const struct span *span = spans_find(&symbols->modules, address);
    if (!span) return (struct place){.offset = address};
    struct module *module = (struct module *)span->value;
    if (!module->is_open) open_module(module);
    const char *name = basename(module->path);
    struct place place = {.module = module->path,
                          .offset = address - module->start,
                          .in_runtime = text_after(name, "librusset.so") || text_after(name, "librusset-root.so")};
    if ((span = spans_find(&module->symbols, address)))
        place.function = readable(dwfl_module_getsym(module->handle, (int)(uint32_t)span->value, &(GElf_Sym){0}, NULL));

    address -= module->debug_bias;
    if (!(span = spans_find(&module->units, address))) return place;
    struct unit *unit = &module->unit_list[span->value];
    find_functions(&place, module, unit, address);
    Dwarf_Line *line = dwarf_getsrc_die(&unit->entry, address);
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
    *known = (struct known_place){address, look_up(symbols, address)};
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
