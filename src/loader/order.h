// The order in which images are mapped: each after those that it was linked against. A later category hides an earlier
// one, so this is what lets a library override the libraries that it uses, however the program names the two.
#pragma once

#include "base/vector.h"
#include "class/image.h"

#include <link.h>

// A program or a shared library, with Objective-C or without.
struct elf_object {
    const char *path;
    const ElfW(Dyn) * dynamic; // NULL in a static program
    const char *strings;       // what the dynamic section's names are offsets into
    struct image *image;       // NULL unless it is to be mapped
    bool visited;
};

// Takes objects in the dynamic linker's order, and appends their images to `images`.
void order_by_dependency(const struct vector *objects, struct vector *images);
