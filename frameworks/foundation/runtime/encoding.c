// Sizes and layouts from the type encodings that clang writes for objc4.
//
// Those give a bit-field's width but not its type, so bit-fields are taken to be unsigned int, as they nearly always
// are.
#include <objc/encoding.h>
#include <russet/russet.h>

#include <ctype.h>
#include <limits.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 256 };

// Small enough that a size in bits cannot overflow.
#define MAX_SIZE ((size_t)1 << 48)

struct shape {
    const char *end; // what follows the type
    size_t size, alignment;
    bool is_bit_field;
    size_t width;
};

#define SHAPE(type, after) ((struct shape){.end = (after), .size = sizeof(type), .alignment = alignof(type)})

static struct shape measure(const char *type, int depth);

static _Noreturn void reject(const char *problem, const char *type) {
    russet_fatal("the type encoding %s at \"%.40s\"", problem, type);
}

static size_t round_up(size_t value, size_t unit) { return (value + unit - 1) / unit * unit; }

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static const char *read_number(const char *type, size_t *number) {
    if (!isdigit((unsigned char)*type)) reject("lacks a number", type);
    char *end;
    *number = strtoul(type, &end, 10);
    if (*number > MAX_SIZE) reject("is too large", type);
    return end;
}

static const char *skip_quoted(const char *type) {
    if (*type != '"') return type;
    const char *close = strchr(type + 1, '"');
    if (!close) reject("lacks a closing quote", type);
    return close + 1;
}

// From a struct's or union's opening bracket to its first member. A C++ name may hold anything between < and >.
static const char *skip_record_name(const char *type, char close) {
    size_t brackets = 0;
    for (const char *at = type + 1; *at; at++) {
        if (*at == '<') brackets++;
        if (*at == '>' && brackets) brackets--;
        if (!brackets && *at == '=') return at + 1;
        if (!brackets && *at == close) return at;
    }
    reject("ends too soon", type);
}

// Places a member after the bits used so far, and returns its offset. A bit-field's is that of the unit that holds it.
static size_t place(size_t *used_bits, struct shape member) {
    size_t unit = member.alignment * CHAR_BIT;
    bool shares_unit = member.is_bit_field && member.width && *used_bits % unit + member.width <= unit;
    size_t start = shares_unit ? *used_bits : round_up(*used_bits, unit);
    *used_bits = start + (member.is_bit_field ? member.width : member.size * CHAR_BIT);
    return start / unit * member.alignment;
}

static struct shape measure_record(const char *type, char close, int depth) {
    size_t used_bits = 0, largest = 0, alignment = 1;
    const char *at = skip_record_name(type, close);
    while (*at != close) {
        struct shape member = measure(at, depth + 1);
        if (close == _C_UNION_E) used_bits = 0;
        place(&used_bits, member);
        if (used_bits / CHAR_BIT > MAX_SIZE) reject("is too large", type);
        largest = larger(largest, used_bits);
        if (!member.is_bit_field || member.width) alignment = larger(alignment, member.alignment);
        at = member.end;
    }
    size_t size = round_up(largest, alignment * CHAR_BIT) / CHAR_BIT;
    return (struct shape){.end = at + 1, .size = size, .alignment = alignment};
}

static struct shape measure_array(const char *type, int depth) {
    size_t count;
    const char *at = read_number(type + 1, &count);
    // Clang writes no type for the elements of an array of vectors.
    struct shape element = *at == _C_ARY_E ? (struct shape){.end = at, .alignment = 1} : measure(at, depth + 1);
    if (*element.end != _C_ARY_E) reject("lacks a closing bracket", type);
    if (element.size && count > MAX_SIZE / element.size) reject("is too large", type);
    return (struct shape){.end = element.end + 1, .size = count * element.size, .alignment = element.alignment};
}

static struct shape measure_bit_field(const char *type) {
    size_t width;
    const char *end = read_number(type + 1, &width);
    struct shape shape = width > sizeof(unsigned) * CHAR_BIT ? SHAPE(long long, end) : SHAPE(unsigned, end);
    shape.is_bit_field = true;
    shape.width = width;
    return shape;
}

// What follows an object's '@': a block's '?' and perhaps its signature, or a class name. In a record with named
// members the quotes may instead hold the next member's name, which is just as well skipped here.
static const char *skip_object(const char *at) {
    if (*at != _C_UNDEF) return skip_quoted(at);
    if (*++at != '<') return at;
    size_t brackets = 0;
    do {
        if (!*at) reject("ends too soon", at);
        brackets += (*at == '<') - (*at == '>');
        at++;
    } while (brackets);
    return at;
}

static struct shape measure(const char *type, int depth) {
    if (depth > MAX_DEPTH) reject("is nested too deeply", type);
    type = objc_skip_type_qualifiers(skip_quoted(type));
    const char *next = type + 1;
    switch (*type) {
    case _C_CHR:
    case _C_UCHR:
    case _C_BOOL: return SHAPE(char, next);
    case _C_SHT:
    case _C_USHT: return SHAPE(short, next);
    case _C_INT:
    case _C_UINT: return SHAPE(int, next);
    case _C_LNG: // Base reads a long here, though clang writes 'q' for one.
    case _C_ULNG:
    case _C_LNG_LNG:
    case _C_ULNG_LNG: return SHAPE(long long, next);
    case _C_INT128:
    case _C_UINT128: return SHAPE(__int128, next);
    case _C_FLT: return SHAPE(float, next);
    case _C_DBL: return SHAPE(double, next);
    case _C_LNG_DBL: return SHAPE(long double, next);
    case _C_CLASS:
    case _C_SEL:
    case _C_CHARPTR:
    case _C_ATOM: return SHAPE(void *, next);
    case _C_ID: return SHAPE(void *, skip_object(next));
    case _C_PTR: return SHAPE(void *, measure(next, depth + 1).end);
    case _C_VOID:
    case _C_UNDEF: return (struct shape){.end = next, .alignment = 1};
    case _C_BFLD: return measure_bit_field(type);
    case _C_ARY_B: return measure_array(type, depth);
    case _C_STRUCT_B: return measure_record(type, _C_STRUCT_E, depth);
    case _C_UNION_B: return measure_record(type, _C_UNION_E, depth);
    case _C_ATOMIC: return measure(next, depth + 1);
    case _C_COMPLEX: {
        struct shape part = measure(next, depth + 1);
        if (part.size > sizeof(long double)) reject("is too large", type);
        part.size *= 2;
        return part;
    }
    default: reject(*type ? "has an unknown type" : "ends too soon", type);
    }
}

size_t objc_sizeof_type(const char *type) { return measure(type, 0).size; }

size_t objc_alignof_type(const char *type) { return measure(type, 0).alignment; }

size_t objc_promoted_size(const char *type) { return round_up(objc_sizeof_type(type), sizeof(void *)); }

const char *objc_skip_typespec(const char *type) { return measure(type, 0).end; }

static unsigned qualifier_bits(char code) {
    switch (code) {
    case _C_CONST: // GNU gives the two one bit.
    case _C_IN: return _F_IN;
    case _C_OUT: return _F_OUT;
    case _C_INOUT: return _F_INOUT;
    case _C_BYCOPY: return _F_BYCOPY;
    case _C_BYREF: return _F_BYREF;
    case _C_ONEWAY: return _F_ONEWAY;
    default: return 0;
    }
}

const char *objc_skip_type_qualifiers(const char *type) {
    while (qualifier_bits(*type)) type++;
    return type;
}

unsigned objc_get_type_qualifiers(const char *type) {
    unsigned bits = 0;
    for (; qualifier_bits(*type); type++) bits |= qualifier_bits(*type);
    return bits;
}

void objc_layout_structure(const char *type, struct objc_struct_layout *layout) {
    type = objc_skip_type_qualifiers(type);
    if (*type != _C_STRUCT_B) reject("is not a struct", type);
    measure(type, 0); // Rejects a bad encoding before any of its members is used.
    *layout = (struct objc_struct_layout){.next = skip_record_name(type, _C_STRUCT_E)};
}

BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout) {
    if (*layout->next == _C_STRUCT_E) return NO;
    struct shape member = measure(layout->next, 0);
    layout->member = objc_skip_type_qualifiers(skip_quoted(layout->next));
    layout->next = member.end;
    layout->offset = place(&layout->used_bits, member);
    layout->alignment = member.alignment;
    return YES;
}

void objc_layout_structure_get_info(struct objc_struct_layout *layout, unsigned *offset, unsigned *alignment,
                                    const char **type) {
    if (offset) *offset = (unsigned)layout->offset;
    if (alignment) *alignment = (unsigned)layout->alignment;
    if (type) *type = layout->member;
}
