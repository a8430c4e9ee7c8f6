// Type encodings. A method's is the type of its result and then of each argument, each followed by a frame offset
// that may be left out: "v24@0:8^{Point=dd}16".
//
// Any string is read in one pass, with no recursion and never past its end, so neither its length nor its nesting has a
// limit. A bracket or a quote that is never closed takes in the rest of the string.
#include "class/method.h"

#include <ctype.h>
#include <string.h>

// What may stand before a type: qualifiers, and the marks of a pointer, a complex number, an atomic and a GCC vector.
static const char prefixes[] = "rnNoORV+^jA!";

static const char *skip_digits(const char *text) {
    while (isdigit((unsigned char)*text)) text++;
    return text;
}

// Brackets nest properly, so counting those of one kind finds the match.
static const char *skip_brackets(const char *text, char open, char close) {
    size_t depth = 0;
    do {
        depth += *text == open;
        depth -= *text == close;
    } while (*++text && depth > 0);
    return text;
}

// What follows an @: a question mark for a block, and in extended encodings its signature or the name of a class.
static const char *skip_object_details(const char *text) {
    if (*text == '?') return text[1] == '<' ? skip_brackets(text + 1, '<', '>') : text + 1;
    if (*text != '"') return text;
    text = strchrnul(text + 1, '"');
    return *text ? text + 1 : text;
}

// The end of the type that starts here, its qualifiers included. Clang encodes a vector as nothing at all, so at a
// digit the type is empty.
static const char *skip_type(const char *type) {
    while (*type && strchr(prefixes, *type)) type++;
    switch (*type) {
    case '\0': return type;
    case _C_STRUCT_B: return skip_brackets(type, _C_STRUCT_B, _C_STRUCT_E);
    case _C_UNION_B: return skip_brackets(type, _C_UNION_B, _C_UNION_E);
    case _C_ARY_B: return skip_brackets(type, _C_ARY_B, _C_ARY_E);
    case _C_ID: return skip_object_details(type + 1);
    case _C_BFLD: return skip_digits(type + 1);
    default: return isdigit((unsigned char)*type) ? type : type + 1;
    }
}

// Moves on by at least one character, unless at the end.
static const char *next_type(const char *type) {
    const char *offset = skip_type(type);
    if (*offset == '+') offset++;
    if (*offset == '-') offset++;
    return skip_digits(offset);
}

static const char *return_type(Method method) { return method ? method->types : NULL; }

static const char *argument_type(Method method, unsigned index) {
    if (!return_type(method)) return NULL;
    const char *type = next_type(return_type(method));
    for (; *type && index > 0; index--) type = next_type(type);
    return *type ? type : NULL;
}

static size_t length_of(const char *type) { return (size_t)(skip_type(type) - type); }

static char *copy_type(const char *type) { return type ? strndup(type, length_of(type)) : NULL; }

static void store_type(const char *type, char *buffer, size_t capacity) {
    if (!buffer) return;
    memset(buffer, 0, capacity);
    if (!type) return;
    size_t length = length_of(type);
    memcpy(buffer, type, length < capacity ? length : capacity);
}

unsigned method_getNumberOfArguments(Method method) {
    unsigned count = 0;
    for (const char *type = argument_type(method, 0); type && *type; type = next_type(type)) count++;
    return count;
}

char *method_copyReturnType(Method method) { return copy_type(return_type(method)); }

char *method_copyArgumentType(Method method, unsigned index) { return copy_type(argument_type(method, index)); }

void method_getReturnType(Method method, char *buffer, size_t capacity) {
    store_type(return_type(method), buffer, capacity);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t capacity) {
    store_type(argument_type(method, index), buffer, capacity);
}
