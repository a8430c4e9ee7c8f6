#include "mac_flags.h"

#include "clang_line.h"
#include "common/process.h"
#include "common/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>

// A word of the line, once those for the linker are out of their -Wl, and -Xlinker.
struct argument {
    const char *word;
    bool for_linker;
};

struct translation {
    struct argument *next, *end; // What is still to be read.
    struct words result;
    struct words architectures; // Those that the flags ask for.
    const char *target;         // The Linux triple that the flags name, if any.
    struct words exports;
    bool limits_exports;
    bool loads_all;
};

static void flatten(struct translation *translation, const struct words *words) {
    size_t capacity = words->count + 1;
    for (size_t i = 0; i < words->count; i++) {
        for (const char *comma = words->items[i]; (comma = strchr(comma, ',')); comma++) capacity++;
    }
    struct argument *end = translation->next = allocated(calloc(capacity, sizeof *end));
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i], *list = text_after(word, "-Wl,");
        if (list) {
            for (char *rest = text_format("%s", list), *item; (item = strsep(&rest, ","));) {
                if (*item) *end++ = (struct argument){item, true};
            }
        } else if (text_equals(word, "-Xlinker") && i + 1 < words->count) {
            *end++ = (struct argument){words->items[++i], true};
        } else {
            *end++ = (struct argument){word, false};
        }
    }
    translation->end = end;
}

static void add_for_linker(struct translation *translation, const char *word) {
    clang_add_linker_word(&translation->result, word);
}

static void keep(struct translation *translation, struct argument argument) {
    if (argument.for_linker)
        add_for_linker(translation, argument.word);
    else
        WORDS_ADD(&translation->result, argument.word);
}

// The options that need more than a replacement. Each gets its value, or "" if it takes none.

static void ask_for_architecture(struct translation *translation, const char *name) {
    WORDS_ADD(&translation->architectures, name);
}

static void set_target(struct translation *translation, const char *triple) {
    if (strstr(triple, "-apple-macos") || strstr(triple, "-apple-darwin")) {
        ask_for_architecture(translation, text_format("%.*s", (int)strcspn(triple, "-"), triple));
    } else {
        translation->target = triple;
        WORDS_ADD(&translation->result, text_format("--target=%s", triple));
    }
}

static bool is_mac_sdk(const char *path) { return text_ends_with(path, ".sdk") || text_ends_with(path, ".sdk/"); }

static void set_root(struct translation *translation, const char *path) {
    if (!is_mac_sdk(path)) WORDS_ADD(&translation->result, text_format("--sysroot=%s", path));
}

static void set_header_root(struct translation *translation, const char *path) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    // Here `-isysroot $(xcrun --show-sdk-path)` has no value, so the word that follows is one in its own right.
    if (*path == '-' || (exists && !S_ISDIR(status.st_mode)))
        translation->next--;
    else if (exists && !is_mac_sdk(path))
        WORDS_ADD(&translation->result, "-isysroot", path);
}

// ELF has one name for both folders. They differ only in a library, whose own folder is the best there is.
static const char *with_origin(const char *path) {
    const char *rest = text_after(path, "@loader_path") ?: text_after(path, "@executable_path");
    return rest ? text_format("$ORIGIN%s", rest) : path;
}

static void add_run_path(struct translation *translation, const char *path) {
    add_for_linker(translation, "-rpath");
    add_for_linker(translation, with_origin(path));
}

// The dynamic linker searches the run path for a name only if it has no slash.
static void set_install_name(struct translation *translation, const char *name) {
    add_for_linker(translation, "-soname");
    add_for_linker(translation, text_after(name, "@rpath/") ? basename(name) : with_origin(name));
}

static void load_whole(struct translation *translation, const char *archive) {
    WORDS_ADD(&translation->result, "-Wl,--push-state,--whole-archive", archive, "-Wl,--pop-state");
}

static void load_all(struct translation *translation, const char *unused) {
    (void)unused;
    translation->loads_all = true;
}

static void add_input(struct translation *translation, const char *path) { WORDS_ADD(&translation->result, path); }

static void add_framework(struct translation *translation, const char *name) {
    WORDS_ADD(&translation->result, "-framework", name);
}

static void add_library(struct translation *translation, const char *name) {
    WORDS_ADD(&translation->result, text_format("-l%s", name));
}

static void treat_undefined(struct translation *translation, const char *treatment) {
    if (text_equals(treatment, "error"))
        add_for_linker(translation, "--no-undefined");
    else if (text_is_among(treatment, (const char *[]){"dynamic_lookup", "suppress", "warning", NULL}))
        add_for_linker(translation, "--unresolved-symbols=ignore-all");
    else // To a GNU linker the option names a symbol.
        add_for_linker(translation, text_format("--undefined=%s", treatment));
}

static struct words read_lines(const char *path) {
    struct words lines = {0};
    char *text = file_read(path, NULL);
    if (text_after(text, "\xEF\xBB\xBF")) text += 3;
    for (const char *line; (line = strsep(&text, "\r\n"));) {
        if (*line) WORDS_ADD(&lines, line);
    }
    return lines;
}

static void add_listed_inputs(struct translation *translation, const char *list) {
    struct words paths = read_lines(list);
    words_add_all(&translation->result, &paths);
}

// Mach-O puts an underscore before each name. Both formats have the same wildcards.
static void export_listed_symbols(struct translation *translation, const char *list) {
    struct words lines = read_lines(list);
    translation->limits_exports = true;
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = lines.items[i] + strspn(lines.items[i], " \t");
        if (*name == '_') name++;
        int length = (int)strcspn(name, " \t#");
        if (length) WORDS_ADD(&translation->exports, text_format("%.*s", length, name));
    }
}

static void add_version_script(struct translation *translation) {
    char *text = NULL;
    size_t size = 0;
    FILE *script = allocated(open_memstream(&text, &size));
    fputs(translation->exports.count ? "{ global:\n" : "{\n", script);
    for (size_t i = 0; i < translation->exports.count; i++) fprintf(script, "%s;\n", translation->exports.items[i]);
    fputs("local: *; };\n", script);
    fclose(script);
    const char *path = scratch_path("exports.map");
    file_write(path, text, size);
    add_for_linker(translation, text_format("--version-script=%s", path));
}

// clang-format off
static const struct option {
    const char *name; // -weak-l, and one that ends with =, has its value joined to it.
    int values;
    const char *replacement;
    void (*translate)(struct translation *, const char *value);
} options[] = {
    {"-all_load", 0, .translate = load_all},
    {"-arch", 1, .translate = ask_for_architecture},
    {"-bind_at_load", 0, .replacement = "-Wl,-z,now"},
    {"-bundle", 0, .replacement = "-shared"},
    {"-dead_strip", 0, .replacement = "-Wl,--gc-sections"},
    {"-dylib_install_name", 1, .translate = set_install_name},
    {"-dynamiclib", 0, .replacement = "-shared"},
    {"-export_dynamic", 0, .replacement = "-Wl,--export-dynamic"},
    {"-exported_symbols_list", 1, .translate = export_listed_symbols},
    {"-fatal_warnings", 0, .replacement = "-Wl,--fatal-warnings"},
    {"-filelist", 1, .translate = add_listed_inputs},
    {"-force_load", 1, .translate = load_whole},
    {"-framework", 1, .translate = add_framework},
    {"-install_name", 1, .translate = set_install_name},
    {"-isysroot", 1, .translate = set_header_root},
    {"-rpath", 1, .translate = add_run_path},
    {"-rpath=", 0, .translate = add_run_path},
    {"--sysroot", 1, .translate = set_root},
    {"--sysroot=", 0, .translate = set_root},
    {"-target", 1, .translate = set_target},
    {"--target=", 0, .translate = set_target},
    {"-undefined", 1, .translate = treat_undefined},
    {"-weak-l", 0, .translate = add_library},
    {"-weak_framework", 1, .translate = add_framework},
    {"-weak_library", 1, .translate = add_input},

    // These have no meaning here, or ask for what happens anyway.
    {"-application_extension", .values = 0}, {"-bundle_loader", .values = 1}, {"-compatibility_version", .values = 1},
    {"-current_version", .values = 1}, {"-dead_strip_dylibs", .values = 0}, {"-dependency_info", .values = 1},
    {"-flat_namespace", .values = 0}, {"-fobjc-link-runtime", .values = 0},
    {"-headerpad_max_install_names", .values = 0}, {"-macos_version_min", .values = 1},
    {"-macosx_version_min", .values = 1}, {"-mmacos-version-min=", .values = 0}, {"-mmacosx-version-min=", .values = 0},
    {"-no_compact_unwind", .values = 0}, {"-no_deduplicate", .values = 0},
    {"-no_warn_duplicate_libraries", .values = 0}, {"-object_path_lto", .values = 1},
    {"-platform_version", .values = 3}, {"-search_paths_first", .values = 0}, {"-single_module", .values = 0},
    {"-syslibroot", .values = 1}, {"-twolevel_namespace", .values = 0},
};
// clang-format on

static const struct option *find_option(const char *word) {
    for (const struct option *option = options; option < options + sizeof options / sizeof *options; option++) {
        const char *rest = text_after(word, option->name);
        bool is_joined = text_ends_with(option->name, "=") || text_equals(option->name, "-weak-l");
        if (rest && (!*rest || is_joined)) return option;
    }
    return NULL;
}

static void translate_next(struct translation *translation) {
    struct argument argument = *translation->next++;
    const struct option *option = find_option(argument.word);
    // The linker's own --sysroot is not the compiler's.
    if (!option || (argument.for_linker && option->translate == set_root)) {
        keep(translation, argument);
        bool has_value = !argument.for_linker && clang_option_takes_value(argument.word);
        if (has_value && translation->next < translation->end) keep(translation, *translation->next++);
        return;
    }
    if (translation->end - translation->next < option->values) fail("%s needs a value", option->name);
    const char *value = option->values ? translation->next->word : argument.word + strlen(option->name);
    translation->next += option->values;
    if (option->replacement) WORDS_ADD(&translation->result, option->replacement);
    if (option->translate) option->translate(translation, value);
}

static void check_architectures(const struct translation *translation) {
    struct utsname machine;
    uname(&machine);
    const char *target = translation->target ?: machine.machine;
    const char *ours = text_after(target, "aarch64") ? "arm64" : "x86_64";
    for (size_t i = 0; i < translation->architectures.count; i++) {
        const char *name = translation->architectures.items[i];
        if (!text_equals(text_equals(name, "aarch64") ? "arm64" : name, ours))
            fail("cannot build for the architecture %s: this build is for %s alone", name, ours);
    }
}

struct words mac_flags_translate(const struct words *arguments) {
    struct translation translation = {0};
    flatten(&translation, arguments);
    while (translation.next < translation.end) translate_next(&translation);
    check_architectures(&translation);
    if (translation.limits_exports) add_version_script(&translation);
    if (!translation.loads_all) return translation.result;

    // -all_load holds for the whole line, wherever it stands.
    struct words result = {0};
    WORDS_ADD(&result, "-Wl,--push-state,--whole-archive");
    words_add_all(&result, &translation.result);
    WORDS_ADD(&result, "-Wl,--pop-state");
    return result;
}
