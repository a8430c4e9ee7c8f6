#include "type_text.h"

#include "common/support.h"

#include <string.h>

enum { DEEPEST = 16 };

static const char *const simple_types[128] = {
    ['c'] = "char",     ['C'] = "unsigned char", ['s'] = "short",       ['S'] = "unsigned short",
    ['i'] = "int",      ['I'] = "unsigned",      ['l'] = "int",         ['L'] = "unsigned",
    ['q'] = "long",     ['Q'] = "unsigned long", ['t'] = "__int128",    ['T'] = "unsigned __int128",
    ['f'] = "float",    ['d'] = "double",        ['D'] = "long double", ['B'] = "bool",
    ['v'] = "void",     ['*'] = "char *",        ['#'] = "Class",       [':'] = "SEL",
    ['?'] = "function",
};

static const char *object_text(const char *rest) {
    if (*rest == '?') return "block";
    int length = *rest == '"' ? (int)strcspn(rest + 1, "\"") : 0;
    if (!length) return "id";
    return text_format(rest[1] == '<' ? "id%.*s" : "%.*s *", length, rest + 1);
}

static const char *aggregate_text(const char *keyword, const char *rest) {
    int length = (int)strcspn(rest, *keyword == 's' ? "=}" : "=)");
    return *rest == '?' ? keyword : text_format("%s %.*s", keyword, length, rest);
}

// Only the outermost layers are named, so nothing has to be skipped. NULL if it is no type.
static const char *describe(const char *type, int depth) {
    if (depth == DEEPEST || !*type) return NULL;
    const char *rest = type + 1, *bounds = "";
    if (*type == '@') return object_text(rest);
    if (*type == '{') return aggregate_text("struct", rest);
    if (*type == '(') return aggregate_text("union", rest);
    if (*type == 'b') return text_format("%s bit%s", rest, text_equals(rest, "1") ? "" : "s");
    if (!strchr("^rAj[", *type)) return (unsigned char)*type < 128 ? simple_types[(unsigned char)*type] : NULL;

    for (const char *array = type; *array == '[' && depth < DEEPEST - 1; array = rest, depth++) {
        int digits = (int)strspn(array + 1, "0123456789");
        bounds = text_format("%s[%.*s]", bounds, digits, array + 1);
        rest = array + 1 + digits;
    }
    const char *inner = describe(rest, depth + 1);
    if (!inner) return NULL;
    if (*type == '[') return text_format("%s%s", inner, bounds);
    if (*type == '^') return text_format("%s%s", inner, text_ends_with(inner, "*") ? "*" : " *");
    return text_format("%s %s", *type == 'r' ? "const" : *type == 'A' ? "_Atomic" : "_Complex", inner);
}

const char *type_text(const char *encoding) {
    const char *text = describe(encoding, 0);
    return text ? text : encoding;
}
