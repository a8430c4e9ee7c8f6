// One of our frameworks is a folder of headers, so the installation itself says which exist.
#include "framework.h"

#include "common/support.h"
#include "library.h"

#include <ctype.h>
#include <libgen.h>
#include <stdlib.h>

static bool has_framework(const char *include_folder, const char *name) {
    return file_exists(installed_path(text_format("%s/%s/%s.h", include_folder, name, name)));
}

static bool is_in_every_link(const char *name) {
    return has_framework("include/russet-starter", name) || has_framework("include/russet-darwin", name);
}

// The first two are known by name as well, for the sake of the advice to build Base.
static bool comes_with_base(const char *name) {
    return text_equals(name, "CoreFoundation") || text_equals(name, "XCTest") ||
           has_framework(GNUSTEP_FOLDER "/include", name);
}

// The library of NAME.framework in a folder that -F names, or NULL.
static const char *find_users_framework(const struct words *words, const char *name) {
    for (size_t i = 0; i < words->count; i++) {
        const char *folder = text_after(words->items[i], "-F");
        if (folder && !*folder) folder = words->items[++i];
        const char *path = folder ? text_format("%s/%s.framework/%s", folder, name, name) : NULL;
        if (path && file_exists(path)) return path;
    }
    return NULL;
}

// CoreFoundation is whole only with Base, but a file that was compiled for the starter may have used its few bridging
// functions, and cannot be linked with Base.
enum foundation framework_choose_foundation(const struct clang_line *line, bool static_russet) {
    bool is_free = line->links && !line->has_compiled_input && !line->fully_static && !static_russet;
    for (size_t i = 0; i + 1 < line->words.count; i++) {
        if (!text_equals(line->words.items[i], "-framework")) continue;
        const char *name = line->words.items[i + 1];
        if (find_users_framework(&line->words, name)) continue;
        if (text_equals(name, "CoreFoundation")) {
            if (is_free && foundation_has_gnustep()) return FOUNDATION_GNUSTEP;
        } else if (!is_in_every_link(name) && comes_with_base(name)) {
            return FOUNDATION_GNUSTEP;
        }
    }
    return FOUNDATION_STARTER;
}

static void add_framework(struct words *result, const struct clang_line *line, enum foundation foundation,
                          const char *name) {
    const char *path = find_users_framework(&line->words, name);
    if (path) {
        const char *folder = allocated(realpath(dirname(text_format("%s", path)), NULL));
        WORDS_ADD(result, "-Xlinker", path, "-Xlinker", "-rpath", "-Xlinker", folder);
        return;
    }
    if (is_in_every_link(name) || text_equals(name, "CoreFoundation")) return;
    if (!comes_with_base(name))
        fail("-framework %s: Russet has no such framework, and no folder given by -F has %s.framework", name, name);
    if (foundation != FOUNDATION_GNUSTEP) fail("-framework %s needs --foundation gnustep", name);

    char *library = text_format("russet-%s", name);
    for (char *letter = library; *letter; letter++) *letter = (char)tolower(*letter);
    if (file_exists(installed_path(text_format(GNUSTEP_FOLDER "/lib/lib%s.so", library))))
        WORDS_ADD(result, "-Wl,--push-state,--no-as-needed", text_format("-l%s", library), "-Wl,--pop-state");
}

// A Mac has one C++ library, and here the compiler's default is the other. So -lc++ means the one that the code was
// compiled for: libc++ shows in symbols as the namespace std::__1, and clang turns -lstdc++ into what -stdlib chose.
static bool needs_libcxx(const struct clang_line *line) {
    return clang_line_last(line, "-nostd") || library_inputs_mention(line, "St3__1");
}

// What -lNAME becomes, or NULL for nothing.
static const char *resolve_library(const struct clang_line *line, enum foundation foundation,
                                   const struct words *folders, const char *name) {
    if (text_is_among(name, (const char *[]){"objc", "BlocksRuntime", "System", NULL})) return NULL;
    if (text_equals(name, "c++") && !needs_libcxx(line)) return "-lstdc++";
    const char *path = library_find(folders, name, line->fully_static);
    if (text_equals(name, "iconv") && !path) return NULL; // It is part of glibc.
    // Base brings its own. Without Base, one that the user has installed comes before our empty one.
    if (text_equals(name, "dispatch")) return foundation == FOUNDATION_GNUSTEP ? NULL : path;
    return text_format(path && *name != ':' && text_ends_with(path, ".dylib") ? "-l:lib%s.dylib" : "-l%s", name);
}

struct words framework_resolve(const struct clang_line *line, enum foundation foundation) {
    struct words result = {0}, folders = library_folders(&line->words);
    for (size_t i = 0; i < line->words.count; i++) {
        const char *word = line->words.items[i];
        const char *value = clang_option_takes_value(word) ? line->words.items[++i] : NULL;
        if (value && text_equals(word, "-framework")) {
            if (line->links) add_framework(&result, line, foundation, value);
        } else if (line->links && text_after(word, "-l")) {
            const char *library = resolve_library(line, foundation, &folders, value ?: word + 2);
            if (library) WORDS_ADD(&result, library);
        } else {
            WORDS_ADD(&result, word);
            if (value) WORDS_ADD(&result, value);
        }
    }
    return result;
}
