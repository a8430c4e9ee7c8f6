// test: once no-runtime
// The format parser keeps its promises on any input.
#include "check.h"

#include "../../frameworks/starter/format_parser.c" // NOLINT(bugprone-suspicious-include): its functions are hidden

#include <stdlib.h>

static void check_argument(const struct format_parser *parser, int argument) {
    CHECK(argument >= 0 && argument < parser->argument_count && parser->argument_count <= FORMAT_MAX_ARGUMENTS);
    CHECK(parser->types[argument] != FORMAT_UNUSED);
}

// Returns whether the format was accepted.
static bool check_format(const uint16_t *units, size_t length) {
    struct format_parser parser;
    struct format_item item;
    format_parser_start(&parser, units, length);
    const uint16_t *end = units;
    while (format_parser_next(&parser, &item)) {
        // The items cover the format, but for the first half of each %%.
        CHECK(item.length > 0 && (item.units == end || (item.units == end + 1 && *end == '%')));
        end = item.units + item.length;
        CHECK(end <= units + length);
        if (!item.conversion) continue;
        CHECK(strlen(item.flags) < sizeof item.flags);
        check_argument(&parser, item.argument);
        if (item.width.argument != FORMAT_ABSENT) check_argument(&parser, item.width.argument);
        if (item.precision.argument != FORMAT_ABSENT) check_argument(&parser, item.precision.argument);
    }
    CHECK(parser.error || end == units + length);
    return !parser.error;
}

TEST(random_formats_are_covered_or_refused) {
    static const uint16_t alphabet[] = u"%%%%%%$$**..0129999-+ #'hlLzdfs@Cny\u0125\u5c0f";
    unsigned seed = 1;
    int accepted = 0;
    enum { ROUNDS = 30000 };
    for (int round = 0; round < ROUNDS; round++) {
        // A block of the exact size lets a sanitizer see a read past the end.
        size_t length = 1 + (size_t)rand_r(&seed) % 24;
        uint16_t *units = malloc(length * sizeof *units);
        for (size_t i = 0; i < length; i++)
            units[i] = alphabet[(size_t)rand_r(&seed) % (sizeof alphabet / sizeof *alphabet)];
        accepted += check_format(units, length);
        free(units);
    }
    CHECK(accepted > ROUNDS / 2 && accepted < ROUNDS);
}

TEST(the_limit_on_arguments_is_exact) {
    uint16_t units[2 * (FORMAT_MAX_ARGUMENTS + 1)];
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) units[i] = i % 2 ? 'd' : '%';
    CHECK(check_format(units, (size_t)2 * FORMAT_MAX_ARGUMENTS));
    CHECK(!check_format(units, sizeof units / sizeof *units));
}
