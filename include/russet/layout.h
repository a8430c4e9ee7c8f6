// How a class's instances are laid out.
#ifndef RUSSET_LAYOUT_H
#define RUSSET_LAYOUT_H

#include <objc/runtime.h>
#include <stdint.h>

typedef enum russet_ownership {
    RUSSET_OWNERSHIP_NONE,       ///< it holds no object
    RUSSET_OWNERSHIP_STRONG,     ///< for an array or a structure: some word of it is
    RUSSET_OWNERSHIP_WEAK,       ///< likewise
    RUSSET_OWNERSHIP_UNRETAINED, ///< __unsafe_unretained, under ARC
    RUSSET_OWNERSHIP_MANUAL,     ///< an object, in a class compiled without ARC
} russet_ownership;

typedef struct russet_ivar_layout {
    const char *name;
    const char *type; ///< its type encoding
    __unsafe_unretained Class owner;
    size_t offset, size, alignment; ///< a bit-field's size is the number of bytes that it touches
    russet_ownership ownership;
    bool is_bit_field;
} russet_ivar_layout;

typedef struct russet_sizes {
    size_t declared;     ///< where the last ivar ends
    size_t word_rounded; ///< what class_getInstanceSize gives
    size_t allocated;
} russet_sizes;

typedef struct russet_layout {
    russet_sizes sizes;
    uint64_t isa; ///< of an instance that has just been made

    /// Inherited ivars too, in the order of their offsets.
    size_t count;
    const russet_ivar_layout *const *ivars;

    /// The class's own ivars in an order that takes less room, and the sizes that they would then have. If no such
    /// order is found, `better_count` is 0 and `better_sizes` equals `sizes`.
    size_t better_count;
    const russet_ivar_layout *const *better_order;
    russet_sizes better_sizes;
} russet_layout;

/// One block, for the caller to free. Its strings last as long as the class. NULL for Nil, for a metaclass, or when
/// memory has run out. The class is not initialized.
OBJC_EXPORT russet_layout *russet_layout_copy(Class cls);

typedef struct russet_isa_field {
    const char *name;
    const char *meaning;
    uint32_t shift, width;
} russet_isa_field;

/// The fields of a non-pointer isa, from bit 0 up, and then one with a NULL name. They may differ between releases.
/// An isa whose bit 0 is clear is raw: just the class.
OBJC_EXPORT const russet_isa_field *const russet_isa_fields;

typedef struct russet_debug_constant {
    const char *name;
    uintptr_t value;
} russet_debug_constant;

/// The offsets, sizes and masks with which a debugger reads classes from memory, such as "class.superclass", and then
/// one with a NULL name. They may differ between releases.
OBJC_EXPORT const russet_debug_constant *const russet_debug_constants;

#endif
