#include "type_text.h"

#include "common/support.h"

#include <russet/encoding.h>

enum { DEEPEST = 16 };

static const char *const simple_types[128] = {
    ['c'] = "char",     ['C'] = "unsigned char", ['s'] = "short",       ['S'] = "unsigned short",
    ['i'] = "int",      ['I'] = "unsigned",      ['l'] = "int",         ['L'] = "unsigned",
    ['q'] = "long",     ['Q'] = "unsigned long", ['t'] = "__int128",    ['T'] = "unsigned __int128",
    ['f'] = "float",    ['d'] = "double",        ['D'] = "long double", ['B'] = "bool",
    ['v'] = "void",     ['*'] = "char *",        ['#'] = "Class",       [':'] = "SEL",
    ['?'] = "function",
};

static const char *object_text(russet_type type) {
    if (type.start[1] == _C_UNDEF) return "block";
    if (!type.name_length) return "id";
    return text_format(*type.name == '<' ? "id%.*s" : "%.*s *", (int)type.name_length, type.name);
}

static const char *record_text(const char *keyword, russet_type type) {
    if (!type.name) return NULL;
    return *type.name == '?' ? keyword : text_format("%s %.*s", keyword, (int)type.name_length, type.name);
}

static const char *describe(const char *encoding, int depth);

// C writes the bounds of nested arrays after the element's type, outermost first.
static const char *array_text(russet_type type, int depth) {
    const char *bounds = text_format("[%zu]", type.count);
    for (; type.inner && *type.inner == _C_ARY_B && depth < DEEPEST - 1; depth++) {
        type = russet_type_read(type.inner);
        bounds = text_format("%s[%zu]", bounds, type.count);
    }
    const char *element = describe(type.inner, depth + 1);
    return element ? text_format("%s%s", element, bounds) : NULL;
}

static const char *unqualified_text(russet_type type, int depth) {
    unsigned char code = (unsigned char)*type.start;
    if (code == _C_ID) return object_text(type);
    if (code == _C_STRUCT_B) return record_text("struct", type);
    if (code == _C_UNION_B) return record_text("union", type);
    if (code == _C_BFLD) return text_format("%zu bit%s", type.count, type.count == 1 ? "" : "s");
    if (code == _C_ARY_B) return array_text(type, depth);
    if (!type.inner) return code < 128 ? simple_types[code] : NULL;

    const char *inner = describe(type.inner, depth + 1);
    if (!inner) return NULL;
    if (code == _C_PTR) return text_format("%s%s", inner, text_ends_with(inner, "*") ? "*" : " *");
    return text_format("%s %s", code == _C_ATOMIC ? "_Atomic" : "_Complex", inner);
}

// Only the outermost layers are named, so a problem further in does not matter. NULL if it is no type.
static const char *describe(const char *encoding, int depth) {
    if (!encoding || depth >= DEEPEST) return NULL;
    russet_type type = russet_type_read(encoding);
    const char *text = unqualified_text(type, depth);
    return text && *type.qualifiers == _C_CONST ? text_format("const %s", text) : text;
}

const char *type_text(const char *encoding) {
    const char *text = describe(encoding, 0);
    return text ? text : encoding;
}
