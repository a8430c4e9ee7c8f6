#include "library.h"

#include "common/support.h"

#include <stdlib.h>
#include <string.h>

struct words library_folders(const struct words *words) {
    struct words folders = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *folder = text_after(words->items[i], "-L");
        if (folder && !*folder) folder = words->items[++i];
        if (folder) WORDS_ADD(&folders, folder);
    }
    const char *variable = getenv("LIBRARY_PATH");
    char *more = text_format("%s:/usr/local/lib:/usr/lib", variable ? variable : "");
    for (const char *folder; (folder = strsep(&more, ":"));) {
        if (*folder) WORDS_ADD(&folders, folder);
    }
    return folders;
}

const char *library_find(const struct words *folders, const char *name, bool archives_only) {
    struct words files = {0};
    if (name[0] == ':') {
        WORDS_ADD(&files, name + 1);
    } else {
        if (!archives_only) WORDS_ADD(&files, text_format("lib%s.so", name), text_format("lib%s.dylib", name));
        WORDS_ADD(&files, text_format("lib%s.a", name));
    }
    for (size_t folder = 0; folder < folders->count; folder++) {
        for (size_t file = 0; file < files.count; file++) {
            const char *path = text_format("%s/%s", folders->items[folder], files.items[file]);
            if (file_exists(path)) return path;
        }
    }
    return NULL;
}

static bool mentions(const char *path, const char *text) {
    if (!path || !(text_ends_with(path, ".o") || text_ends_with(path, ".a")) || !file_exists(path)) return false;
    size_t size = 0;
    char *bytes = file_read(path, &size);
    bool found = memmem(bytes, size, text, strlen(text));
    free(bytes);
    return found;
}

bool library_inputs_mention(const struct clang_line *line, const char *text) {
    struct words folders = library_folders(&line->words);
    for (size_t i = 0; i < line->words.count; i++) {
        const char *word = line->words.items[i], *name = text_after(word, "-l");
        if (text_equals(word, "-o"))
            i++;
        else if (mentions(name && *name ? library_find(&folders, name, line->fully_static) : word, text))
            return true;
    }
    return false;
}
