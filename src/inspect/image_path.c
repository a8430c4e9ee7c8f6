#include "inspect/image_path.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The list is in order of address, and new images come early in it. Reading twice as far as is needed keeps the total
// linear, in whatever order they are asked for.
static void learn_paths(struct table *known, uintptr_t wanted) {
    FILE *maps = fopen("/proc/thread-self/maps", "re");
    if (!maps) return;
    char *line = NULL;
    size_t size = 0;
    for (size_t credit = 1; credit > 0 && getline(&line, &size, maps) > 0;) {
        uintptr_t start = strtoul(line, NULL, 16);
        credit += start <= wanted ? 1 : -1;
        const char *path = strchr(line, '/');
        if (!path) continue;
        struct table_entry *entry = table_insert(known, start);
        free(entry->pointer);
        entry->pointer = strndup(path, strcspn(path, "\n"));
    }
    free(line);
    fclose(maps);
}

char *image_path_copy(struct table *known, const char *name, void *address) {
    if (*name == '/') return realpath(name, NULL);
    struct dl_find_object image;
    if (_dl_find_object(address, &image) != 0) return NULL;
    uintptr_t start = (uintptr_t)image.dlfo_map_start;
    // Another file may have had this address, and been closed since.
    const char *path = table_get(known, start);
    if (!path || strcmp(basename(path), basename(name)) != 0) learn_paths(known, start);
    path = table_get(known, start);
    return path ? strdup(path) : NULL;
}

void image_path_forget(struct table *known) {
    TABLE_FOR_EACH(entry, known) free(entry->pointer);
    table_destroy(known);
}
