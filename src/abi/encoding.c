// The project's one parser of type encodings. The command compiles this file too, so it uses nothing else of src/.
#include <russet/encoding.h>

#include <ctype.h>
#include <limits.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define QUALIFIERS "rnNoORV"
#define DIGITS "0123456789"

enum { MAX_DEPTH = 256 };

// Small enough that a size in bits cannot overflow.
#define MAX_SIZE ((size_t)1 << 48)

// The parts of an encoding. These return NULL for one that is never closed.

// Brackets nest properly, so counting those of one kind finds the match.
static const char *skip_brackets(const char *text, char open, char close) {
    for (size_t depth = 0; *text; text++) {
        depth += *text == open;
        if (*text == close && --depth == 0) return text + 1;
    }
    return NULL;
}

static const char *skip_quoted(const char *text) {
    if (*text != '"') return text;
    const char *close = strchr(text + 1, '"');
    return close ? close + 1 : NULL;
}

// What follows an @: a block's question mark and perhaps its signature, or the name of a class. In a record with named
// members the quotes may instead hold the next member's name, which is just as well skipped here.
static const char *skip_object_details(const char *text) {
    if (*text != _C_UNDEF) return skip_quoted(text);
    return text[1] == '<' ? skip_brackets(text + 1, '<', '>') : text + 1;
}

// Stops at the = before the members, or at the closing bracket. A C++ name may hold anything between < and >.
static const char *skip_tag(const char *text, char close) {
    for (size_t depth = 0; *text; text++) {
        if (*text == '<') depth++;
        if (*text == '>' && depth) depth--;
        if (!depth && (*text == '=' || *text == close)) return text;
    }
    return NULL;
}

const char *russet_type_skip(const char *encoding) {
    // Besides qualifiers, the marks of a register, a pointer, a complex number, an atomic and a GCC vector.
    const char *type = encoding + strspn(encoding, QUALIFIERS "+^jA!"), *end;
    switch (*type) {
    case '\0': return type;
    case _C_STRUCT_B: end = skip_brackets(type, _C_STRUCT_B, _C_STRUCT_E); break;
    case _C_UNION_B: end = skip_brackets(type, _C_UNION_B, _C_UNION_E); break;
    case _C_ARY_B: end = skip_brackets(type, _C_ARY_B, _C_ARY_E); break;
    case _C_ID: end = skip_object_details(type + 1); break;
    case _C_BFLD: return type + 1 + strspn(type + 1, DIGITS);
    default: return isdigit((unsigned char)*type) ? type : type + 1;
    }
    return end ? end : type + strlen(type);
}

// Sizes. Each read_ function fills in a type whose `start` is set, and returns false if it has a problem.

static bool read_type(russet_type *type, const char *encoding, int depth);

static bool refuse(russet_type *type, const char *problem, const char *at) {
    type->problem = problem;
    type->problem_at = at;
    return false;
}

static bool finish(russet_type *type, const char *end, size_t size, size_t alignment) {
    type->end = end;
    type->size = size;
    type->alignment = alignment;
    return true;
}

#define FINISH_AS(c_type, end) finish(type, end, sizeof(c_type), alignof(c_type))

static bool read_part(russet_type *whole, russet_type *part, const char *encoding, int depth) {
    return read_type(part, encoding, depth + 1) || refuse(whole, part->problem, part->problem_at);
}

// The number after the code. `rest` is set to what follows it.
static bool read_count(russet_type *type, const char **rest) {
    const char *digits = type->start + 1;
    if (!isdigit((unsigned char)*digits)) return refuse(type, "lacks a number", digits);
    type->count = strtoul(digits, (char **)rest, 10);
    return type->count <= MAX_SIZE || refuse(type, "is too large", digits);
}

// Places the member that has just been read. In a struct it goes after the one before, whose end is still in `end_bit`.
static void place(const russet_type *record, russet_member *member) {
    const russet_type *type = &member->type;
    size_t used = *record->start == _C_UNION_B ? 0 : member->end_bit, unit = type->alignment * CHAR_BIT;
    bool is_bit_field = *type->start == _C_BFLD;
    bool shares_unit = is_bit_field && type->count && used % unit + type->count <= unit;
    member->bit_offset = shares_unit ? used : roundup(used, unit);
    member->end_bit = member->bit_offset + (is_bit_field ? type->count : type->size * CHAR_BIT);
    member->offset = member->bit_offset / unit * type->alignment;
}

static bool read_record(russet_type *type, char close, int depth) {
    const char *at = skip_tag(type->start + 1, close);
    if (!at) return refuse(type, "ends too soon", type->start);
    type->name = type->start + 1;
    type->name_length = (size_t)(at - type->name);
    type->inner = at + (*at == '=');

    size_t bits = 0, alignment = 1;
    russet_member member = {0};
    for (at = type->inner; *at != close; at = member.type.end) {
        if (!read_part(type, &member.type, at, depth)) return false;
        place(type, &member);
        if (member.end_bit / CHAR_BIT > MAX_SIZE) return refuse(type, "is too large", type->start);
        bits = MAX(bits, member.end_bit);
        if (*member.type.start != _C_BFLD || member.type.count) alignment = MAX(alignment, member.type.alignment);
    }
    return finish(type, at + 1, roundup(bits, alignment * CHAR_BIT) / CHAR_BIT, alignment);
}

static bool read_array(russet_type *type, int depth) {
    if (!read_count(type, &type->inner)) return false;
    // Clang writes no type for the elements of an array of vectors.
    russet_type element = {.end = type->inner, .alignment = 1};
    if (*type->inner != _C_ARY_E && !read_part(type, &element, type->inner, depth)) return false;
    if (*element.end != _C_ARY_E) return refuse(type, "lacks a closing bracket", type->start);
    if (element.size && type->count > MAX_SIZE / element.size) return refuse(type, "is too large", type->start);
    return finish(type, element.end + 1, type->count * element.size, element.alignment);
}

static bool read_bit_field(russet_type *type) {
    const char *end;
    if (!read_count(type, &end)) return false;
    return type->count > sizeof(unsigned) * CHAR_BIT ? FINISH_AS(long long, end) : FINISH_AS(unsigned, end);
}

static bool read_object(russet_type *type) {
    const char *details = type->start + 1, *end = skip_object_details(details);
    if (!end) return refuse(type, *details == '"' ? "lacks a closing quote" : "ends too soon", details);
    if (*details == '"') {
        type->name = details + 1;
        type->name_length = (size_t)(end - 1 - type->name);
    }
    return FINISH_AS(void *, end);
}

// A pointer, an atomic or a complex number: a mark in front of another type.
static bool read_marked(russet_type *type, int depth) {
    russet_type inner;
    type->inner = type->start + 1;
    if (!read_part(type, &inner, type->inner, depth)) return false;
    if (*type->start == _C_PTR) return FINISH_AS(void *, inner.end);
    if (*type->start == _C_ATOMIC) return finish(type, inner.end, inner.size, inner.alignment);
    if (inner.size > sizeof(long double)) return refuse(type, "is too large", type->start);
    return finish(type, inner.end, 2 * inner.size, inner.alignment);
}

static bool read_type(russet_type *type, const char *encoding, int depth) {
    *type = (russet_type){.qualifiers = encoding, .start = encoding};
    if (depth > MAX_DEPTH) return refuse(type, "is nested too deeply", encoding);
    const char *after_name = skip_quoted(encoding); // a member may have one
    if (!after_name) return refuse(type, "lacks a closing quote", encoding);
    type->qualifiers = after_name;
    type->start = after_name + strspn(after_name, QUALIFIERS);

    const char *next = type->start + 1;
    switch (*type->start) {
    case _C_CHR:
    case _C_UCHR:
    case _C_BOOL: return FINISH_AS(char, next);
    case _C_SHT:
    case _C_USHT: return FINISH_AS(short, next);
    case _C_INT:
    case _C_UINT: return FINISH_AS(int, next);
    case _C_LNG: // GNUstep Base reads a long here, though clang writes 'q' for one.
    case _C_ULNG:
    case _C_LNG_LNG:
    case _C_ULNG_LNG: return FINISH_AS(long long, next);
    case _C_INT128:
    case _C_UINT128: return FINISH_AS(__int128, next);
    case _C_FLT: return FINISH_AS(float, next);
    case _C_DBL: return FINISH_AS(double, next);
    case _C_LNG_DBL: return FINISH_AS(long double, next);
    case _C_CLASS:
    case _C_SEL:
    case _C_CHARPTR:
    case _C_ATOM: return FINISH_AS(void *, next);
    case _C_VOID:
    case _C_UNDEF: return finish(type, next, 0, 1);
    case _C_ID: return read_object(type);
    case _C_BFLD: return read_bit_field(type);
    case _C_ARY_B: return read_array(type, depth);
    case _C_STRUCT_B: return read_record(type, _C_STRUCT_E, depth);
    case _C_UNION_B: return read_record(type, _C_UNION_E, depth);
    case _C_PTR:
    case _C_ATOMIC:
    case _C_COMPLEX: return read_marked(type, depth);
    default: return refuse(type, *type->start ? "has an unknown type" : "ends too soon", type->start);
    }
}

russet_type russet_type_read(const char *encoding) {
    russet_type type;
    read_type(&type, encoding, 0);
    return type;
}

bool russet_type_next_member(const russet_type *record, russet_member *member) {
    const char *next = member->type.end ? member->type.end : record->inner;
    if (*next == _C_STRUCT_E || *next == _C_UNION_E || !read_type(&member->type, next, 0)) return false;
    place(record, member);
    return true;
}
