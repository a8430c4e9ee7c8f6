// A class's layout as the program reported it, and the two ways to draw it.
#pragma once

#include "common/words.h"

#include <russet/layout.h>
#include <stdio.h>

// A stretch of an instance's bytes.
struct stretch {
    enum { STRETCH_IVAR, STRETCH_PADDING, STRETCH_ROUNDING } kind;
    size_t offset, size;
    const char *name;                     // or why the bytes are unused
    const char *type, *ownership, *owner; // each may be empty
};

struct layout {
    struct words chain; // the class's name, then its ancestors'; empty if there is no such class
    russet_sizes sizes, better_sizes;
    struct stretch *stretches; // they cover the allocation; only bit-fields overlap
    size_t stretch_count;
    struct words better_order;
    uint64_t isa;
    russet_isa_field isa_fields[64];
    size_t isa_field_count;
    struct words known_classes; // if there is no such class
};

// False if the file is not a whole answer.
bool layout_read(struct layout *layout, const char *path);

// What the fields of a new instance's isa hold. A raw isa has none.
static inline bool layout_isa_is_raw(const struct layout *layout) { return !(layout->isa & 1); }
const char *layout_field_value(const struct layout *layout, const russet_isa_field *field);
const char *layout_field_bits(const russet_isa_field *field);

const char *layout_summary(const struct layout *layout);

// A sentence that leads to `better_order`, or says that there is none.
const char *layout_advice(const struct layout *layout);

void layout_write_text(const struct layout *layout, FILE *file);
void layout_write_svg(const struct layout *layout, FILE *file);
