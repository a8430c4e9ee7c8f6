#include "compiler.h"

#include "archive.h"
#include "clang_line.h"
#include "common/process.h"
#include "common/support.h"
#include "config.h"
#include "foundation.h"
#include "response_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *find_clang(void) {
    const char *chosen = getenv("RUSSET_CC");
    if (chosen && *chosen) {
        if (!process_can_run(chosen)) fail("cannot find the compiler '%s' that RUSSET_CC names", chosen);
        return chosen;
    }
    if (!process_can_run(RUSSET_DEFAULT_CC))
        fail("cannot find the compiler '%s'; install clang 14 or later, or name one in RUSSET_CC", RUSSET_DEFAULT_CC);
    return RUSSET_DEFAULT_CC;
}

// These come before the user's flags, which can therefore override them.
static void add_compile_flags(struct words *command, enum foundation foundation) {
    WORDS_ADD(command, QUIET_BEGIN, RUSSET_USER_FLAGS);
    foundation_add_compile_flags(foundation, command);
    WORDS_ADD(command, "-isystem", installed_path("include/russet-darwin"), "-isystem",
              installed_path("include/russet"));
    // clang's errors pass through a file, where it would not colour them.
    const char *terminal = getenv("TERM");
    if (isatty(STDERR_FILENO) && terminal && !text_equals(terminal, "dumb") && !getenv("NO_COLOR"))
        WORDS_ADD(command, "-fcolor-diagnostics");
    WORDS_ADD(command, QUIET_END);
}

static void add_link_flags(struct words *command, const struct clang_line *line, enum foundation foundation,
                           bool static_russet) {
    bool statically = static_russet || line->fully_static;
    const char *libraries = installed_path("lib");
    WORDS_ADD(command, QUIET_BEGIN, statically ? "-Wl,--push-state,-Bstatic" : "-Wl,--push-state,--no-as-needed");
    foundation_add_link_flags(foundation, statically, command);
    WORDS_ADD(command, "-L", libraries, "-L", installed_path("lib/russet"), "-lrusset-darwin", "-lrusset",
              "-Wl,--pop-state");
    if (!statically) WORDS_ADD(command, "-Xlinker", "-rpath", "-Xlinker", libraries);

    // Exceptions need the C++ ABI library; clang turns -lstdc++ into the one that -stdlib chose. On a Mac the
    // functions of <math.h> need no flag.
    WORDS_ADD(command, "-Wl,--push-state,--as-needed");
    if (statically) WORDS_ADD(command, "-lstdc++");
    WORDS_ADD(command, "-lm", "-Wl,--pop-state");

    // The runtime keeps pointers into every image.
    if (line->shared) WORDS_ADD(command, "-Wl,-z,nodelete");
    WORDS_ADD(command, QUIET_END);
}

// A Mac's build names the runtime and Foundation itself. We add both, in the form that the other flags ask for.
static void drop_supplied_libraries(struct clang_line *line) {
    struct words kept = {0};
    for (size_t i = 0; i < line->words.count; i++) {
        const char *const *words = &line->words.items[i];
        size_t count = clang_option_takes_value(words[0]) ? 2 : 1;
        bool is_framework = text_equals(words[0], "-framework");
        if (is_framework && !text_equals(words[1], "Foundation"))
            fail("-framework %s: Foundation is the only framework here; name other libraries with -l", words[1]);
        if (!is_framework && !text_equals(words[0], "-lobjc") && !text_equals(words[0], "-lBlocksRuntime"))
            words_add_array(&kept, words, count);
        i += count - 1;
    }
    line->words = kept;
}

// Words that came in a response file may be too many for a command line.
static struct words in_response_file(const struct words *words) {
    const char *path = scratch_path("clang.arguments");
    response_file_write(path, words);
    struct words reference = {0};
    WORDS_ADD(&reference, text_format("@%s", path));
    return reference;
}

static int run_and_explain(struct process *clang, enum foundation foundation) {
    // Whatever an interrupted clang leaves behind goes with our folder.
    WORDS_ADD(&clang->environment, text_format("TMPDIR=%s", scratch_path(".")));
    clang->errors_path = scratch_path("clang.errors");
    file_write(clang->errors_path, "", 0);
    int status = process_run(clang);

    size_t size = 0;
    const char *errors = file_read(clang->errors_path, &size);
    fwrite(errors, 1, size, stderr);
    if (status != 0 && foundation == FOUNDATION_STARTER && foundation_starter_falls_short(errors))
        note("the starter Foundation has little beyond NSString, NSArray and NSLog; for the rest, add --foundation "
             "gnustep");
    return status;
}

int compiler_run(enum driver driver, struct words arguments) {
    struct words expanded = {0};
    bool had_response_file = response_file_expand_all(&arguments, &expanded);
    enum foundation foundation = foundation_take(&expanded);
    bool static_russet = words_take_flag(&expanded, "-static-russet");
    struct clang_line line = clang_line_parse(&expanded);

    struct process clang = {0};
    WORDS_ADD(&clang.command, find_clang());
    if (driver == DRIVER_CXX) WORDS_ADD(&clang.command, "--driver-mode=g++");
    add_compile_flags(&clang.command, foundation);
    if (line.links) {
        drop_supplied_libraries(&line);
        archive_load_objc_members(&line);
    }
    if (had_response_file) line.words = in_response_file(&line.words);
    words_add_all(&clang.command, &line.words);
    if (line.links) add_link_flags(&clang.command, &line, foundation, static_russet);
    return run_and_explain(&clang, foundation);
}
