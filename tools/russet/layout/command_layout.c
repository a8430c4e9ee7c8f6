// `russet layout`.
#include "build/clang_line.h"
#include "build/inspection.h"
#include "common/command.h"
#include "common/misspelling.h"
#include "common/quoting.h"
#include "common/support.h"
#include "layout.h"

#include <string.h>

static bool is_swapped(const char *name, const char *next) {
    return strpbrk(name, "./") && file_exists(name) && (*next == '-' || !file_exists(next));
}

// The first word that is neither an option nor an option's value.
static const char *take_class_name(struct words *arguments) {
    size_t i = 0;
    while (i < arguments->count && arguments->items[i][0] == '-' && !text_equals(arguments->items[i], "--"))
        i += clang_option_takes_value(arguments->items[i]) || text_equals(arguments->items[i], "--foundation") ? 2 : 1;
    if (i + 1 >= arguments->count || text_equals(arguments->items[i], "--") ||
        text_equals(arguments->items[i + 1], "--") || is_swapped(arguments->items[i], arguments->items[i + 1]))
        fail("name a class, and then the source files or the program that has it");
    const char *name = arguments->items[i];
    for (arguments->count--; i <= arguments->count; i++) arguments->items[i] = arguments->items[i + 1];
    return name;
}

static int layout(struct words arguments) {
    quoting_buffer_stderr();
    const char *format = words_take_value(&arguments, "--format");
    bool svg = format && text_equals(format, "svg");
    if (format && !svg && !text_equals(format, "text")) fail("--format takes text or svg, not '%s'", format);
    const char *name = take_class_name(&arguments);

    struct inspection inspection = inspection_begin(arguments, "RUSSET_LAYOUT");
    WORDS_ADD(&inspection.program.environment, text_format("RUSSET_LAYOUT_CLASS=%s", name));
    int status = process_run(&inspection.program);

    struct layout layout;
    if (!layout_read(&layout, inspection.records_path))
        fail("the program %s before it had a class named '%s'", inspection_describe_end(status), name);
    if (!layout.chain.count) misspelling_fail_for_class(name, &layout.known_classes);
    (svg ? layout_write_svg : layout_write_text)(&layout, inspection.report);
    inspection_end(&inspection);
    return 0;
}

const struct command command_layout = {
    .name = "layout",
    .usage = "CLASS [OPTIONS] FILE... [-- ARGS]",
    .summary = "Draw an instance of a class: its ivars, padding, isa and classes",
    .options = "  --format FORMAT    text (the default) or svg\n" INSPECTION_OPTIONS PROGRAM_OPTIONS,
    .run = layout,
};
