#include "lto.h"

#include "common/process.h"
#include "common/support.h"
#include "library.h"

static bool has_lld(const char *clang) {
    struct process search = {0};
    WORDS_ADD(&search.command, "sh", "-c", "test -x \"$(\"$0\" -print-prog-name=ld.lld)\"", clang);
    return process_run(&search) == 0;
}

static bool compiles_markers(const struct clang_line *line) {
    const char *level = clang_line_last(line, "-O");
    return clang_line_enables(line, "lto") && clang_line_enables(line, "objc-arc") && level && !text_equals(level, "0");
}

void lto_add_flags(struct clang_line *line, const char *clang) {
    const char *linker = clang_line_linker(line);
    bool is_lld = clang_line_chooses_lld(line);
    // lld reads bitcode with or without -flto.
    bool links_markers = line->links && (is_lld || clang_line_enables(line, "lto")) &&
                         library_inputs_mention(line, "llvm.objc.clang.arc.");
    if (!links_markers && !compiles_markers(line)) return;

    if (!is_lld && !has_lld(clang)) {
        if (links_markers)
            fail("only lld can link ARC code that was compiled with -flto; install the lld of %s", clang);
        note("-flto is left out, since only lld can link ARC code that has it; install the lld of %s", clang);
        WORDS_ADD(&line->words, "-fno-lto");
        return;
    }
    if (!line->links) return;
    if (!is_lld) {
        if (linker) note("linking with lld, since %s cannot link ARC code that was compiled with -flto", linker);
        WORDS_ADD(&line->words, "-fuse-ld=lld", "--ld-path=ld.lld");
    }
    const char *kind = clang_line_last(line, "-flto=thin") ? "thinlto" : "lto";
    const char *level = clang_line_last(line, "-O3") ? "O3" : "O2";
    clang_add_linker_word(&line->words,
                          text_format("--lto-newpm-passes=%s<%s>,function(objc-arc-contract)", kind, level));
}
