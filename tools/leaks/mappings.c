#include "mappings.h"

#include "base/memory.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Without stdio, whose locks a stopped thread may hold.
static char *read_maps(void) {
    int file = open("/proc/thread-self/maps", O_RDONLY | O_CLOEXEC);
    if (file < 0) return NULL;
    size_t length = 0, capacity = 1 << 16;
    char *text = memory_alloc(capacity, 1);
    for (ssize_t got; (got = read(file, text + length, capacity - length - 1)) > 0;) {
        length += (size_t)got;
        if (2 * length > capacity) text = memory_resize(text, capacity *= 2, 1);
    }
    close(file);
    text[length] = '\0';
    return text;
}

// Moves `line` past the range.
static struct range take_range(char **line) {
    uintptr_t start = strtoul(*line, line, 16);
    return (struct range){start, strtoul(*line + 1, line, 16)};
}

bool mappings_read(struct mappings *mappings) {
    char *text = read_maps();
    if (!text) return false;

    enum { SHORTEST_LINE = 32 };
    *mappings = (struct mappings){memory_alloc(strlen(text) / SHORTEST_LINE + 1, sizeof(struct range)), 0};
    for (char *rest = text, *line; (line = strsep(&rest, "\n")) && *line;) {
        struct range range = take_range(&line);
        if (line[1] == 'r') mappings->readable[mappings->count++] = range;
    }
    free(text);
    return mappings->count > 0;
}

struct range mappings_find(const struct mappings *mappings, uintptr_t address) {
    for (size_t low = 0, high = mappings->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (address < mappings->readable[middle].start)
            high = middle;
        else if (address >= mappings->readable[middle].end)
            low = middle + 1;
        else
            return mappings->readable[middle];
    }
    return (struct range){0};
}
