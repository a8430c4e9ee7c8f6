#include "clang_line.h"

#include "common/support.h"

#include <string.h>

// clang-format off
static const char *const options_with_value[] = {
    "-o", "-x", "-B", "-D", "-F", "-I", "-L", "-T", "-U", "-e", "-l", "-u", "-z", "-MF", "-MJ", "-MQ", "-MT",
    "-Xanalyzer", "-Xassembler", "-Xclang", "-Xlinker", "-Xpreprocessor", "-arch", "-dependency-file", "-dumpdir",
    "-framework", "-idirafter", "-iframework", "-imacros", "-include", "-include-pch", "-iprefix", "-iquote",
    "-isysroot", "-isystem", "-isystem-after", "-ivfsoverlay", "-iwithprefix", "-iwithprefixbefore", "-iwithsysroot",
    "-cxx-isystem", "-mllvm", "-resource-dir", "-rpath", "-serialize-diagnostics", "-target", "-working-directory",
    "--config", "--define-macro", "--include", "--include-directory", "--language", "--library-directory", "--output",
    "--param", "--serialize-diagnostics", "--std", "--stdlib", "--sysroot", NULL};

// With -r the result is an object, which gets the runtime when it is linked in its turn.
static const char *const options_without_link[] = {
    "-c", "-E", "-M", "-MM", "-S", "-r", "-emit-ast", "-fsyntax-only", "-rewrite-objc", "--analyze", "--assemble",
    "--compile", "--dependencies", "--emit-static-lib", "--precompile", "--preprocess", "--user-dependencies", NULL};
// clang-format on

static const char *const header_extensions[] = {".h", ".H", ".hh", ".hpp", ".hxx", NULL};

bool clang_option_takes_value(const char *option) { return text_is_among(option, options_with_value); }

// A header is precompiled, which leaves nothing to link. `language` is the last value of -x.
static bool is_header(const char *input, const char *language) {
    if (!text_equals(language, "none")) return text_ends_with(language, "-header");
    const char *extension = strrchr(input, '.');
    return extension && text_is_among(extension, header_extensions);
}

static void read_option(struct clang_line *line, const char *option) {
    if (text_after(option, "--s")) option++; // --shared and --static are -shared and -static.
    if (text_equals(option, "-shared")) line->shared = true;
    if (text_equals(option, "-static") || text_equals(option, "-static-pie")) line->fully_static = true;
}

struct clang_line clang_line_parse(const struct words *arguments) {
    struct clang_line line = {0};
    words_add_all(&line.words, arguments);
    const char *language = "none";
    bool stops_early = false;
    bool has_link_input = false;
    for (size_t i = 0; i < line.words.count; i++) {
        const char *word = line.words.items[i];
        if (word[0] != '-' || !word[1]) {
            WORDS_ADD(&line.inputs, word);
            has_link_input |= !is_header(word, language);
            continue;
        }
        const char *value = word + 2;
        if (clang_option_takes_value(word)) {
            // Left to clang, it would take the first word that we append as its value.
            if (++i == line.words.count) fail("%s needs a value", word);
            value = line.words.items[i];
        }
        if (text_after(word, "-x")) language = value;
        stops_early |= text_is_among(word, options_without_link);
        has_link_input |= text_after(word, "-l") || text_after(word, "-Wl,") || text_equals(word, "-Xlinker");
        read_option(&line, word);
    }
    line.links = has_link_input && !stops_early;
    return line;
}
