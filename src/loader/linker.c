#include "loader/linker.h"

#include "language/cxx_abi.h"
#include "loader/note.h"

#include <dlfcn.h>

// Gives more flags to a library that is open.
static void reopen(const char *path, int flags) {
    // By name, because the linker warns of any mention of dlopen in a static program, which never gets this far.
    void *(*open)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_DEFAULT, "dlopen");
    if (open) open(path, RTLD_LAZY | RTLD_NOLOAD | flags);
}

void linker_keep_loaded(const struct image *image) {
    if (!image->stays_loaded) reopen(image->path, RTLD_NODELETE);
}

static void make_global(void *function) {
    struct dl_find_object found;
    if (_dl_find_object(function, &found) == 0 && *found.dlfo_link_map->l_name)
        reopen(found.dlfo_link_map->l_name, RTLD_GLOBAL);
}

// The program comes first in the list, and an answer other than zero ends the walk.
static int program_links_runtime(struct dl_phdr_info *program, size_t size, void *unused) {
    (void)size, (void)unused;
    return note_find_record(program) ? 1 : -1;
}

void linker_share_cxx_library(void) {
    if (dl_iterate_phdr(program_links_runtime, NULL) > 0) return;
    make_global(_Unwind_GetLanguageSpecificData);
    make_global(__cxa_get_globals);
}
