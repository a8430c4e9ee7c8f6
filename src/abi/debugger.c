// What a debugger must know to read classes from memory. tools/debugger has no offsets of its own.
#include "abi/isa.h"
#include "abi/metadata.h"

#include <russet/layout.h>

#define MEMBER(name, type, member)                                                                                     \
    { name "." #member, offsetof(type, member) }

static const russet_debug_constant constants[] = {
    {"tag_mask", TAGGED_MASK},
    MEMBER("class", struct objc_class, superclass),
    MEMBER("class", struct objc_class, data),
    {"class_data_mask", ~(uintptr_t)(_Alignof(struct class_ro) - 1)}, // the low bits of `data` are flags
    MEMBER("ro", struct class_ro, flags),
    MEMBER("ro", struct class_ro, name),
    MEMBER("ro", struct class_ro, ivars),
    {"ro_meta", RO_META},
    MEMBER("list", struct entry_list, entry_size),
    MEMBER("list", struct entry_list, count),
    {"list_size", sizeof(struct entry_list)},
    MEMBER("ivar", struct objc_ivar, offset),
    MEMBER("ivar", struct objc_ivar, name),
    MEMBER("ivar", struct objc_ivar, type),
    MEMBER("ivar", struct objc_ivar, size),
    MEMBER("isa_field", russet_isa_field, meaning),
    MEMBER("isa_field", russet_isa_field, shift),
    MEMBER("isa_field", russet_isa_field, width),
    {"isa_field_size", sizeof(russet_isa_field)},
    {NULL, 0},
};

const russet_debug_constant *const russet_debug_constants = constants;
