// links: frameworks/starter/format_parser.c
// Any format splits into items that move forward through it, and name only arguments whose type is known.
#include "fuzz.h"

#include "../../frameworks/starter/format_parser.h"

static void require_typed(const struct format_parser *parser, int argument) {
    if (argument == FORMAT_ABSENT) return;
    REQUIRE(argument >= 0 && argument < parser->argument_count && parser->argument_count <= FORMAT_MAX_ARGUMENTS);
    REQUIRE(parser->types[argument] != FORMAT_UNUSED);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // A byte past ASCII becomes a unit whose lower half is ASCII, which a careless cast would mistake for that.
    uint16_t *units = malloc(size * sizeof *units);
    for (size_t i = 0; i < size; i++) units[i] = data[i] < 0x80 ? data[i] : (uint16_t)(0xd800 | (data[i] & 0x7f));

    struct format_parser parser;
    struct format_item item;
    format_parser_start(&parser, units, size);
    for (size_t reached = 0; format_parser_next(&parser, &item); reached = parser.position) {
        REQUIRE(parser.position > reached && parser.position <= size);
        if (!item.conversion) {
            REQUIRE(item.units >= units + reached && item.units + item.length == units + parser.position);
            continue;
        }
        REQUIRE(item.conversion != 'n' && item.conversion == units[parser.position - 1]);
        REQUIRE(item.argument != FORMAT_ABSENT && memchr(item.flags, '\0', sizeof item.flags));
        require_typed(&parser, item.argument);
        require_typed(&parser, item.width.argument);
        require_typed(&parser, item.precision.argument);
    }
    REQUIRE(parser.error || parser.position == size);
    free(units);
    return 0;
}
