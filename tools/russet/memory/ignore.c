#include "ignore.h"

#include "common/support.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

// For fnmatch, to which a method's brackets would be special.
static const char *pattern_from(const char *name, size_t length) {
    char *pattern = allocated(calloc(2 * length + 1, 1)), *end = pattern;
    for (size_t i = 0; i < length; i++) {
        if (strchr("[]?\\", name[i])) *end++ = '\\';
        *end++ = name[i];
    }
    return pattern;
}

struct words ignore_take_option(struct words *arguments) {
    struct words names = {0};
    const char *path = words_take_value(arguments, "--ignore");
    struct words copy = {0};
    words_add_all(&copy, arguments);
    const char *output = path ? words_take_value(&copy, "-o") : NULL;
    if (output && file_would_overwrite(output, path)) fail("-o %s would overwrite one of the inputs", output);

    size_t size = 0;
    char *rest = path ? file_read(path, &size) : NULL;
    if (rest && strlen(rest) != size) fail("--ignore %s: that is not a text file in UTF-8", path);
    if (rest && text_after(rest, "\xef\xbb\xbf")) rest += 3;
    for (const char *line; (line = strsep(&rest, "\r\n"));) {
        line += strspn(line, " \t");
        size_t length = strcspn(line, "#");
        while (length > 0 && isspace((unsigned char)line[length - 1])) length--;
        if (length > 0) WORDS_ADD(&names, pattern_from(line, length));
    }
    return names;
}

static bool has_name(const struct words *names, const char *name) {
    for (size_t i = 0; name && i < names->count; i++)
        if (fnmatch(names->items[i], name, 0) == 0) return true;
    return false;
}

bool ignore_matches(const struct words *names, const char *class_name, const struct records *records) {
    for (size_t i = 0; names->count && i < records->stack.count; i++) {
        const struct place *place = symbols_find_call(records->symbols, records->stack.numbers[i]);
        for (; place; place = place->inlined_at)
            if (has_name(names, place->function)) return true;
    }
    return has_name(names, class_name);
}
