// A conversion is  % [n$] [flags] [width] [.precision] [size] letter,  where a width or precision is digits, * or *n$.
#include "format_parser.h"

#include <limits.h>
#include <string.h>

#define SPELL_(number) #number
#define SPELL(number) SPELL_(number)

// Until a conversion is known to be one, its arguments are recorded as written: a number from 1 up, or this.
enum { NEXT_ARGUMENT = 0 };

// The next unit if it is ASCII; otherwise, and at the end, 0.
static char peek(const struct format_parser *parser) {
    if (parser->position == parser->length || parser->units[parser->position] > 0x7f) return '\0';
    return (char)parser->units[parser->position];
}

static bool peek_is_one_of(const struct format_parser *parser, const char *choices) {
    return peek(parser) && strchr(choices, peek(parser));
}

static bool take(struct format_parser *parser, char expected) {
    if (peek(parser) != expected) return false;
    parser->position++;
    return true;
}

// Reads digits, of which there may be none. The value stops growing at INT_MAX.
static int take_number(struct format_parser *parser) {
    long value = 0;
    for (; peek_is_one_of(parser, "0123456789"); parser->position++) {
        value = value * 10 + (peek(parser) - '0');
        if (value > INT_MAX) value = INT_MAX;
    }
    return (int)value;
}

static int take_argument_number(struct format_parser *parser) {
    size_t start = parser->position;
    int number = take_number(parser);
    if (number > 0 && take(parser, '$')) return number;
    parser->position = start;
    return NEXT_ARGUMENT;
}

static void take_flags(struct format_parser *parser, char *flags) {
    for (; peek_is_one_of(parser, "-+ #0'"); parser->position++)
        if (!strchr(flags, peek(parser))) flags[strlen(flags)] = peek(parser);
}

static struct format_amount take_amount(struct format_parser *parser) {
    if (take(parser, '*')) return (struct format_amount){FORMAT_ABSENT, take_argument_number(parser)};
    return (struct format_amount){take_number(parser), FORMAT_ABSENT};
}

static enum format_size take_size(struct format_parser *parser) {
    if (take(parser, 'h')) return take(parser, 'h') ? FORMAT_SIZE_CHAR : FORMAT_SIZE_SHORT;
    if (take(parser, 'L')) return FORMAT_SIZE_LONG_DOUBLE;
    if (take(parser, 'l')) {
        take(parser, 'l');
        return FORMAT_SIZE_LONG;
    }
    bool word = take(parser, 'q') || take(parser, 'j') || take(parser, 't') || take(parser, 'z');
    return word ? FORMAT_SIZE_LONG : FORMAT_SIZE_PLAIN;
}

static enum format_type value_type(const struct format_item *item) {
    if (strchr("aAeEfFgG", item->conversion))
        return item->size == FORMAT_SIZE_LONG_DOUBLE ? FORMAT_LONG_DOUBLE : FORMAT_DOUBLE;
    if (strchr("cC", item->conversion)) return FORMAT_INT;
    if (strchr("psS@", item->conversion)) return FORMAT_WORD;
    return item->size >= FORMAT_SIZE_LONG ? FORMAT_WORD : FORMAT_INT;
}

// Records the type of an argument, and replaces its number as written by its index.
static void claim_argument(struct format_parser *parser, int *argument, enum format_type type) {
    if (*argument == FORMAT_ABSENT || parser->error) return;
    bool numbered = *argument != NEXT_ARGUMENT;
    int index = numbered ? *argument - 1 : parser->argument_count;
    parser->has_numbered |= numbered;
    parser->has_unnumbered |= !numbered;

    if (parser->has_numbered && parser->has_unnumbered) {
        parser->error = "it numbers some of its arguments but not all";
    } else if (index >= FORMAT_MAX_ARGUMENTS) {
        parser->error = "it takes more than " SPELL(FORMAT_MAX_ARGUMENTS) " arguments";
    } else if (parser->types[index] != FORMAT_UNUSED && parser->types[index] != type) {
        parser->error = "it uses one argument as two different types";
    } else {
        parser->types[index] = (uint8_t)type;
        if (index >= parser->argument_count) parser->argument_count = index + 1;
        *argument = index;
    }
}

// Reads what follows a %. If that is no conversion, what was read stays plain text.
static void take_conversion(struct format_parser *parser, struct format_item *item) {
    item->argument = take_argument_number(parser);
    take_flags(parser, item->flags);
    item->width = take_amount(parser);
    item->precision = take(parser, '.') ? take_amount(parser) : (struct format_amount){FORMAT_ABSENT, FORMAT_ABSENT};
    item->size = take_size(parser);

    if (peek(parser) == 'n') parser->error = "%n is not supported";
    if (!peek_is_one_of(parser, "diouxXDOUaAeEfFgGcCsSp@")) return;
    item->conversion = peek(parser);
    parser->position++;

    claim_argument(parser, &item->width.argument, FORMAT_INT);
    claim_argument(parser, &item->precision.argument, FORMAT_INT);
    claim_argument(parser, &item->argument, value_type(item));
}

void format_parser_start(struct format_parser *parser, const uint16_t *units, size_t length) {
    *parser = (struct format_parser){.units = units, .length = length};
}

bool format_parser_next(struct format_parser *parser, struct format_item *item) {
    if (parser->position == parser->length || parser->error) return false;
    size_t start = parser->position;
    *item = (struct format_item){0};

    if (!take(parser, '%'))
        while (parser->position < parser->length && peek(parser) != '%') parser->position++;
    else if (take(parser, '%'))
        start++;
    else
        take_conversion(parser, item);

    item->units = parser->units + start;
    item->length = parser->position - start;
    return !parser->error;
}
