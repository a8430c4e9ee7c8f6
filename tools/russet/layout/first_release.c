#include "first_release.h"

#include "common/support.h"

#include <stdio.h>
#include <string.h>

// Each old kind was followed by its texts, and then its numbers.
static const struct shape {
    const char *old_kind, *kind;
    int texts, numbers;
} shapes[] = {
    {"sizes", "sizes", 0, 7},   {"ivar", "member", 3, 3}, {"better", "better", 1, 0}, {"field", "field", 2, 2},
    {"chain", "lineage", 1, 0}, {"known", "known", 1, 0}, {"end", "end", 0, 0},       {0}};

static const char *take_field(char **next, const char *end) {
    if (*next >= end) return "";
    char *field = *next;
    for (; **next; ++*next)
        if (**next == '\n') **next = '?';
    ++*next;
    return field;
}

void first_release_upgrade(char **bytes, size_t *size) {
    if (!text_equals(*bytes, "russet layout 1")) return;
    char *next = *bytes, *end = next + *size;
    take_field(&next, end);
    FILE *records = allocated(open_memstream(bytes, size));
    fputs("russet-memory 1\n", records);
    while (next < end) {
        const struct shape *shape = shapes;
        for (const char *kind = take_field(&next, end); shape->kind && !text_equals(shape->old_kind, kind);) shape++;
        if (!shape->kind) break;
        for (int i = 1; i < shape->texts; i++) fprintf(records, "text :%s\n", take_field(&next, end));
        const char *text = shape->texts ? take_field(&next, end) : "";
        fputs(shape->kind, records);
        for (int i = 0; i < shape->numbers; i++) fprintf(records, " %s", take_field(&next, end));
        fprintf(records, " :%s\n", text);
    }
    if (fclose(records) != 0) fail("out of memory");
}
