// Reading the type encodings that clang writes: those of @encode, of methods, of ivars and of blocks.
//
// An encoding gives a bit-field's width but not its type, so bit-fields are taken to be unsigned int, as they nearly
// always are. Nothing here allocates: every pointer leads into the encoding that was given.
#ifndef RUSSET_ENCODING_H
#define RUSSET_ENCODING_H

#include <objc/objc-api.h>
#include <objc/objc-type-codes.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct russet_type {
    const char *qualifiers; ///< Where its qualifiers begin, such as _C_CONST. They run up to `start`.
    const char *start;      ///< Its code, such as _C_INT or _C_STRUCT_B.
    const char *end;        ///< What follows it.
    const char *inner;      ///< The first member, the element, the pointee, or the part of a complex or an atomic.
    const char *name;       ///< A struct's or union's tag, or what an object has in quotes. It does not end with a NUL.
    size_t name_length;
    size_t count; ///< An array's elements, or a bit-field's bits.
    size_t size, alignment;

    const char *problem;    ///< NULL, or words that can follow "the type encoding", such as "ends too soon".
    const char *problem_at; ///< The part of the encoding that has the problem.
} russet_type;

/// Reads the type at the start of an encoding. If there is a problem, `end`, `size` and `alignment` mean nothing.
/// Types nested more than 256 deep, or larger than 2^48 bytes, have one.
OBJC_EXPORT russet_type russet_type_read(const char *encoding);

/// A walk over the members of a struct or a union. Start it as `russet_member member = {0}`.
typedef struct russet_member {
    russet_type type;
    size_t offset;     ///< In bytes. A bit-field's is that of the unit that holds it.
    size_t bit_offset; ///< From the start of the struct.
    size_t end_bit;    ///< Just past the member.
} russet_member;

/// Moves to the next member of a struct or union that was read without a problem. False after the last.
OBJC_EXPORT bool russet_type_next_member(const russet_type *record, russet_member *member);

/// The end of the type that starts here, qualifiers included. This accepts any string, in one pass and with no limit on
/// nesting: a bracket or a quote that is never closed takes in the rest. Clang encodes a vector as nothing at all, so
/// at a digit the type is empty.
OBJC_EXPORT const char *russet_type_skip(const char *encoding);

#endif
