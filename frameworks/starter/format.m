// Formatting takes two passes, since %2$@ may come before %1$d: one to learn the arguments' types and fetch them, and
// one to write. The C library writes the numbers. Widths count UTF-16 units.
#include "format.h"

#include "format_parser.h"

#include <russet/russet.h>

#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct argument {
    union {
        long integer;
        void *pointer;
        double real;
    };
    // Kept out of the union, which clang would otherwise copy through the x87 unit. Valgrind rounds what passes there.
    long double long_real;
};

// A conversion with its arguments looked up.
struct field {
    const struct format_item *item;
    struct argument value;
    bool left_aligned;
    int width;
    int precision; // negative if there is none
};

__attribute__((noreturn)) static void refuse(NSString *format, const char *reason) {
    russet_fatal("cannot use the format \"%.200s\": %s", [format UTF8String], reason);
}

void format_append_string(struct text *text, NSString *string) {
    NSUInteger length = [string length];
    [string getCharacters:text_extend(text, length) range:NSMakeRange(0, length)];
}

#pragma mark Numbers

// Appends ASCII from printf in the C locale: as on a Mac, setlocale does not change the decimal point.
static void append_printed(struct text *text, const char *specification, ...) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    locale_t previous = uselocale(plain);
    va_list arguments;
    va_start(arguments, specification);
    char *printed;
    int length = vasprintf(&printed, specification, arguments);
    va_end(arguments);
    uselocale(previous);
    freelocale(plain);
    if (length < 0) russet_fatal("out of memory for a string");

    uint16_t *units = text_extend(text, (size_t)length);
    for (int i = 0; i < length; i++) units[i] = (unsigned char)printed[i];
    free(printed);
}

static void append_number(struct text *text, const struct field *field) {
    static const char *const integer_sizes[] = {"", "hh", "h", "l", "l"};
    const struct format_item *item = field->item;
    bool real = strchr("aAeEfFgG", item->conversion);
    bool long_real = item->size == FORMAT_SIZE_LONG_DOUBLE;
    const char *size = real ? (long_real ? "L" : "") : integer_sizes[item->size];
    int letter = strchr("DOU", item->conversion) ? tolower(item->conversion) : item->conversion;

    char specification[sizeof item->flags + sizeof "%*.*hhd"];
    snprintf(specification, sizeof specification, "%%%s*.*%s%c", item->flags, size, letter);
    int width = field->left_aligned ? -field->width : field->width;
    if (real && long_real)
        append_printed(text, specification, width, field->precision, field->value.long_real);
    else if (real)
        append_printed(text, specification, width, field->precision, field->value.real);
    else if (item->size >= FORMAT_SIZE_LONG)
        append_printed(text, specification, width, field->precision, field->value.integer);
    else
        append_printed(text, specification, width, field->precision, (int)field->value.integer);
}

// glibc would write "(nil)" where a Mac writes "0x0".
static void append_pointer(struct text *text, const struct field *field) {
    bool zero_filled = strchr(field->item->flags, '0') && !field->left_aligned;
    int digits = zero_filled ? field->width - (int)strlen("0x") : field->precision;
    append_printed(text, "0x%.*lx", digits > 1 ? digits : 1, (unsigned long)field->value.pointer);
}

#pragma mark Text

static void append_character(struct text *text, const struct field *field) {
    if (field->item->conversion == 'C')
        text_append_repeated(text, (unichar)field->value.integer, 1);
    else if (field->item->size == FORMAT_SIZE_LONG)
        text_append_code_point(text, (uint32_t)field->value.integer);
    else
        text_append_repeated(text, (unsigned char)field->value.integer, 1);
}

// With a precision the string need not end in a zero, so nothing past it is read. %ls is %S, as clang checks it.
static void append_c_string(struct text *text, const struct field *field) {
    size_t limit = field->precision < 0 ? SIZE_MAX : (size_t)field->precision;
    if (!field->value.pointer) {
        format_append_string(text, @"(null)");
    } else if (field->item->conversion == 'S' || field->item->size == FORMAT_SIZE_LONG) {
        for (const unichar *unit = field->value.pointer; limit-- && *unit; unit++) text_append_units(text, unit, 1);
    } else {
        text_append_utf8(text, field->value.pointer, strnlen(field->value.pointer, limit));
    }
}

static void append_object(struct text *text, id object) {
    NSString *description = [object description];
    format_append_string(text, description ? description : @"(null)");
}

#pragma mark Fields

// Pads what was appended since `start` to the field's width.
static void pad(struct text *text, size_t start, const struct field *field) {
    size_t length = text->length - start;
    if (length >= (size_t)field->width) return;
    size_t padding = (size_t)field->width - length;
    text_append_repeated(text, ' ', padding);
    if (field->left_aligned) return;
    uint16_t *units = text->units + start;
    memmove(units + padding, units, length * sizeof *units);
    for (size_t i = 0; i < padding; i++) units[i] = ' ';
}

static void append_field(struct text *text, const struct field *field) {
    size_t start = text->length;
    switch (field->item->conversion) {
    case '@': append_object(text, field->value.pointer); break;
    case 'p': append_pointer(text, field); break;
    case 'c':
    case 'C': append_character(text, field); break;
    case 's':
    case 'S': append_c_string(text, field); break;
    default: append_number(text, field); break;
    }
    pad(text, start, field);
}

static long amount_value(struct format_amount amount, const struct argument *values) {
    return amount.argument == FORMAT_ABSENT ? amount.value : values[amount.argument].integer;
}

static struct field make_field(NSString *format, const struct format_item *item, const struct argument *values) {
    long width = amount_value(item->width, values);
    long precision = amount_value(item->precision, values);
    if (labs(width) > FORMAT_MAX_WIDTH || (precision > FORMAT_MAX_WIDTH && !strchr("sS", item->conversion)))
        refuse(format, "a width or precision is over 1,048,576");
    bool left_aligned = width < 0 || strchr(item->flags, '-');
    return (struct field){item, values[item->argument], left_aligned, (int)labs(width), (int)precision};
}

// An argument that a numbered format leaves out is taken for a word, which is right for all but floating point.
static void fetch_arguments(const struct format_parser *parser, va_list arguments, struct argument *values) {
    for (int i = 0; i < parser->argument_count; i++) {
        switch (parser->types[i]) {
        case FORMAT_INT: values[i].integer = va_arg(arguments, int); break;
        case FORMAT_DOUBLE: values[i].real = va_arg(arguments, double); break;
        case FORMAT_LONG_DOUBLE: values[i].long_real = va_arg(arguments, long double); break;
        default: values[i].pointer = va_arg(arguments, void *); break;
        }
    }
}

void format_append(struct text *text, NSString *format, va_list arguments) {
    SCOPED_TEXT(source);
    format_append_string(&source, format);

    struct format_parser parser;
    struct format_item item;
    format_parser_start(&parser, source.units, source.length);
    while (format_parser_next(&parser, &item)) continue;
    if (parser.error) refuse(format, parser.error);

    struct argument values[parser.argument_count + 1];
    fetch_arguments(&parser, arguments, values);

    format_parser_start(&parser, source.units, source.length);
    while (format_parser_next(&parser, &item)) {
        if (item.conversion) {
            struct field field = make_field(format, &item, values);
            append_field(text, &field);
        } else {
            text_append_units(text, item.units, item.length);
        }
    }
}
