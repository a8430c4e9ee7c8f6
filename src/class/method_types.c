// The types of a method. Its encoding is that of its result and then of each argument, each followed by a frame offset
// that may be left out: "v24@0:8^{Point=dd}16".
#include "class/method.h"

#include <russet/encoding.h>
#include <string.h>

// Moves on by at least one character, unless at the end.
static const char *next_type(const char *type) {
    const char *offset = russet_type_skip(type);
    if (*offset == '+') offset++;
    if (*offset == '-') offset++;
    return offset + strspn(offset, "0123456789");
}

static const char *return_type(Method method) { return method ? method->types : NULL; }

static const char *argument_type(Method method, unsigned index) {
    if (!return_type(method)) return NULL;
    const char *type = next_type(return_type(method));
    for (; *type && index > 0; index--) type = next_type(type);
    return *type ? type : NULL;
}

static size_t length_of(const char *type) { return (size_t)(russet_type_skip(type) - type); }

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
