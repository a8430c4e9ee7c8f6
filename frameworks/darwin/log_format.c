// os_log's format. printf does what it can, one conversion at a time; the options in braces, %@ and %P are done here.
#include "log_format.h"

#include <objc/message.h>
#include <objc/objc-internal.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

// One conversion, such as %{public}-8.*s.
struct conversion {
    const char *options, *options_end;
    char flags[8];
    int width, precision; // The precision is negative if there is none.
    char length[3];
    char kind;
};

// Not a union: clang would copy that as a long double, and Valgrind rounds those, which garbles an integer.
struct value {
    long long integer;
    long double real;
    const void *pointer;
};

static bool has_option(const struct conversion *conversion, const char *name) {
    for (const char *word = conversion->options; word < conversion->options_end;) {
        size_t length = strcspn(word, ", }");
        if (length == strlen(name) && memcmp(word, name, length) == 0) return true;
        word += length + 1;
    }
    return false;
}

// Copies a run of these characters, as far as it fits, and moves past it.
static void read_run(const char **cursor, const char *characters, char *run, size_t size) {
    size_t length = strspn(*cursor, characters);
    snprintf(run, size, "%.*s", (int)length, *cursor);
    *cursor += length;
}

static int read_number(const char **cursor, va_list *arguments) {
    if (**cursor == '*') return ++*cursor, va_arg(*arguments, int);
    char digits[10];
    read_run(cursor, "0123456789", digits, sizeof digits);
    return (int)strtol(digits, NULL, 10);
}

// The cursor starts after the %, and ends on the conversion's letter.
static struct conversion read_conversion(const char **cursor, va_list *arguments) {
    struct conversion conversion = {.precision = -1};
    const char *brace = **cursor == '{' ? strchr(*cursor, '}') : NULL;
    if (brace) {
        conversion.options = *cursor + 1;
        conversion.options_end = brace;
        *cursor = brace + 1;
    }
    read_run(cursor, "-+ #0'", conversion.flags, sizeof conversion.flags);
    conversion.width = read_number(cursor, arguments);
    if (**cursor == '.') ++*cursor, conversion.precision = read_number(cursor, arguments);
    read_run(cursor, "hlqjztL", conversion.length, sizeof conversion.length);
    conversion.kind = **cursor;
    return conversion;
}

static bool is_integer(const struct conversion *conversion) { return strchr("diouxXcC", conversion->kind); }
static bool is_real(const struct conversion *conversion) { return strchr("aAeEfFgG", conversion->kind); }
static bool is_long(const struct conversion *conversion) { return strpbrk(conversion->length, "lqjztL"); }

static struct value read_value(const struct conversion *conversion, va_list *arguments, int error) {
    struct value value = {0};
    if (conversion->kind == 'm')
        value.integer = error;
    else if (is_integer(conversion) && is_long(conversion) && conversion->kind != 'c')
        value.integer = va_arg(*arguments, long long);
    else if (is_integer(conversion))
        value.integer = va_arg(*arguments, int);
    else if (is_real(conversion) && conversion->length[0] == 'L')
        value.real = va_arg(*arguments, long double);
    else if (is_real(conversion))
        value.real = va_arg(*arguments, double);
    else
        value.pointer = va_arg(*arguments, void *);
    return value;
}

// Has printf write one value with the conversion's flags, width and precision.
#define PRINT(out, conversion, length, kind, value)                                                                    \
    do {                                                                                                               \
        char format[24];                                                                                               \
        snprintf(format, sizeof format, "%%%s*.*%s%c", (conversion)->flags, length, kind);                             \
        fprintf(out, format, (conversion)->width, (conversion)->precision, value);                                     \
    } while (0)

static void write_text(FILE *out, const struct conversion *conversion, const char *text) {
    PRINT(out, conversion, "", 's', text ? text : "(null)");
}

static void write_object(FILE *out, const struct conversion *conversion, id object) {
    void *pool = objc_autoreleasePoolPush();
    id description = ((id(*)(id, SEL))objc_msgSend)(object, sel_registerName("description"));
    write_text(out, conversion, ((const char *(*)(id, SEL))objc_msgSend)(description, sel_registerName("UTF8String")));
    objc_autoreleasePoolPop(pool);
}

static void write_bytes(FILE *out, const struct conversion *conversion, const unsigned char *bytes) {
    if (!bytes) return (void)fputs("(null)", out);
    bool uuid = has_option(conversion, "uuid_t");
    for (int i = 0; i < conversion->precision; i++) {
        if (uuid ? i == 4 || i == 6 || i == 8 || i == 10 : i > 0) fputc(uuid ? '-' : ' ', out);
        fprintf(out, "%02X", bytes[i]);
    }
}

static void write_date(FILE *out, time_t seconds) {
    struct tm local;
    char date[64];
    if (localtime_r(&seconds, &local) && strftime(date, sizeof date, "%F %T%z", &local))
        fputs(date, out);
    else
        fprintf(out, "%ld", seconds);
}

static void write_integer(FILE *out, const struct conversion *conversion, long long value) {
    if (has_option(conversion, "bool"))
        write_text(out, conversion, value ? "true" : "false");
    else if (has_option(conversion, "BOOL"))
        write_text(out, conversion, value ? "YES" : "NO");
    else if (has_option(conversion, "errno") || has_option(conversion, "darwin.errno"))
        fprintf(out, "[%d: %s]", (int)value, strerror((int)value));
    else if (has_option(conversion, "signal") || has_option(conversion, "darwin.signal"))
        fprintf(out, "[%d: %s]", (int)value, strsignal((int)value));
    else if (has_option(conversion, "time_t"))
        write_date(out, value);
    else if (is_long(conversion) && conversion->kind != 'c')
        PRINT(out, conversion, "ll", conversion->kind, value);
    else
        PRINT(out, conversion, conversion->length, conversion->kind, (int)value);
}

static void write_value(FILE *out, const struct conversion *conversion, struct value value) {
    if (has_option(conversion, "private") || has_option(conversion, "sensitive"))
        fputs("<private>", out);
    else if (is_integer(conversion))
        write_integer(out, conversion, value.integer);
    else if (is_real(conversion))
        PRINT(out, conversion, "L", conversion->kind, value.real);
    else if (conversion->kind == 'm')
        write_text(out, conversion, strerror((int)value.integer));
    else if (conversion->kind == '@')
        write_object(out, conversion, (id)value.pointer);
    else if (conversion->kind == 'P')
        write_bytes(out, conversion, value.pointer);
    else if (conversion->kind == 'p')
        fprintf(out, "0x%lx", (unsigned long)value.pointer);
    else if (conversion->kind == 'S' || is_long(conversion))
        PRINT(out, conversion, "l", 's', (const wchar_t *)value.pointer);
    else
        write_text(out, conversion, value.pointer);
}

void log_format(FILE *out, const char *format, va_list *arguments, int error) {
    for (const char *cursor = format; *cursor; cursor++) {
        if (*cursor != '%' || cursor[1] == '%') {
            fputc(*cursor, out);
            cursor += *cursor == '%';
            continue;
        }
        const char *start = cursor++;
        struct conversion conversion = read_conversion(&cursor, arguments);
        // After a conversion that is not known, neither is the type of the next argument.
        if (!conversion.kind || !(is_integer(&conversion) || is_real(&conversion) || strchr("m@PpSs", conversion.kind)))
            return (void)fputs(start, out);
        write_value(out, &conversion, read_value(&conversion, arguments, error));
    }
}
