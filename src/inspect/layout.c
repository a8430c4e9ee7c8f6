#include "class/ivar.h"
#include "class/realize.h"
#include "object/create.h"

#include <russet/layout.h>
#include <stdlib.h>
#include <string.h>

#define FIELD(name, mask, meaning)                                                                                     \
    { name, meaning, __builtin_ctzll(mask), __builtin_popcountll(mask) }

static const russet_isa_field isa_fields[] = {
    FIELD("nonpointer", ISA_NONPOINTER, "the word holds more than the class"),
    FIELD("assoc", ISA_HAS_ASSOCIATIONS, "it has had associated objects"),
    FIELD("dtor", ISA_HAS_CXX_DTOR, "it has ivars to release or destroy"),
    FIELD("class", ISA_CLASS_MASK, "the address of its class"),
    FIELD("heap", ISA_IN_HEAP, "it lies in a page of Russet's heap"),
    FIELD("weak", ISA_WEAKLY_REFERENCED, "it has been weakly referenced"),
    FIELD("side", ISA_HAS_SIDE_COUNT, "more of the count is in the side table"),
    FIELD("count", ~(ISA_COUNT_ONE - 1), "the retain count; 0 while it deallocates"),
    {0},
};

const russet_isa_field *const russet_isa_fields = isa_fields;

// The ivars as they are

static bool has_word(const russet_ivar_layout *ivar, objc_ivar_memory_management_t ownership) {
    return ivar_owns_word_within(ivar->owner, ownership, ivar->offset, ivar->size);
}

static russet_ownership ownership_of(const russet_ivar_layout *ivar) {
    if (has_word(ivar, objc_ivar_memoryStrong)) return RUSSET_OWNERSHIP_STRONG;
    if (has_word(ivar, objc_ivar_memoryWeak)) return RUSSET_OWNERSHIP_WEAK;
    if (ivar->type[strspn(ivar->type, "[0123456789")] != '@') return RUSSET_OWNERSHIP_NONE;
    return class_ro(ivar->owner)->flags & RO_ARC ? RUSSET_OWNERSHIP_UNRETAINED : RUSSET_OWNERSHIP_MANUAL;
}

// The compiler gives a bit-field the size of its type, and only the byte where it starts. Within that byte it follows
// the bit-field before it.
static void measure_bit_fields(russet_ivar_layout *ivar, const russet_ivar_layout *end) {
    for (size_t bit = 0; ivar < end; ivar++) {
        if (!ivar->is_bit_field) continue;
        if (bit / 8 != ivar->offset) bit = ivar->offset * 8;
        bit += strtoul(ivar->type + 1, NULL, 10);
        ivar->size = (bit + 7) / 8 - ivar->offset;
    }
}

// Fills the places before `end` with the class's own ivars, and returns the first of them.
static russet_ivar_layout *describe_own(Class cls, russet_ivar_layout *end) {
    const struct class_ro *ro = class_ro(cls);
    russet_ivar_layout *ivar = end;
    for (size_t i = entry_count(ro->ivars); i-- > 0;) {
        Ivar compiled = entry_at(ro->ivars, i);
        if (!compiled->offset) continue;
        *--ivar = (russet_ivar_layout){.name = compiled->name ? compiled->name : "",
                                       .type = compiled->type ? compiled->type : "",
                                       .owner = cls,
                                       .offset = (size_t)*compiled->offset,
                                       .size = compiled->size,
                                       .alignment = ivar_alignment(compiled)};
        ivar->is_bit_field = *ivar->type == 'b';
        ivar->ownership = ivar->is_bit_field ? RUSSET_OWNERSHIP_NONE : ownership_of(ivar);
    }
    measure_bit_fields(ivar, end);
    return ivar;
}

// A better order

// What moves as one: an ivar, or a run of bit-fields.
struct piece {
    const russet_ivar_layout *first;
    size_t count, size, alignment;
};

// A run of bit-fields is measured from the start of its unit, so that it will fit wherever that alignment holds.
static struct piece piece_at(const russet_ivar_layout *first, const russet_ivar_layout *end) {
    struct piece piece = {first, 1, first->size, first->alignment};
    if (!first->is_bit_field) return piece;
    for (; first + piece.count < end && first[piece.count].is_bit_field; piece.count++)
        if (first[piece.count].alignment > piece.alignment) piece.alignment = first[piece.count].alignment;
    const russet_ivar_layout *last = &first[piece.count - 1];
    piece.size = last->offset + last->size - (first->offset & ~(piece.alignment - 1));
    return piece;
}

static int strictest_first(const void *one, const void *other) {
    const struct piece *a = one, *b = other;
    return a->alignment != b->alignment ? (a->alignment < b->alignment ? 1 : -1) : (a->first < b->first ? -1 : 1);
}

// Takes the strictest pieces first, which leaves no holes between them, and fills what hole there is before each with
// laxer ones that fit. Returns where the last one ends.
static size_t pack(struct piece *pieces, size_t count, size_t offset, const russet_ivar_layout **order) {
    qsort(pieces, count, sizeof *pieces, strictest_first);
    for (size_t next = 0; next < count;) {
        struct piece *chosen = &pieces[next];
        if (!chosen->count) {
            next++;
            continue;
        }
        size_t hole_end = round_up(offset, chosen->alignment);
        for (size_t i = next + 1; i < count && offset < hole_end; i++) {
            size_t start = round_up(offset, pieces[i].alignment);
            if (pieces[i].count && start + pieces[i].size <= hole_end && start < round_up(offset, chosen->alignment))
                chosen = &pieces[i];
        }
        offset = round_up(offset, chosen->alignment) + chosen->size;
        for (; chosen->count; chosen->count--) *order++ = chosen->first++;
    }
    return offset;
}

static russet_sizes sizes_for(size_t declared) {
    size_t word_rounded = round_up(declared, sizeof(void *));
    return (russet_sizes){declared, word_rounded, create_round_size(word_rounded, 0)};
}

// False when memory has run out.
static bool find_better_order(russet_layout *layout, Class cls, const russet_ivar_layout *own,
                              const russet_ivar_layout *end, const russet_ivar_layout **order) {
    size_t start = class_super(cls) ? class_ro(class_super(cls))->instance_size : 0, count = 0;
    struct piece *pieces = calloc((size_t)(end - own) + 1, sizeof *pieces);
    if (!pieces) return false;
    // An order that moved a root's isa would be no use. It is as strict as any pointer, so only vectors could pass it.
    const russet_ivar_layout **rest = order, *ivar = own;
    if (!class_super(cls) && ivar < end) {
        start = ivar->size;
        *rest++ = ivar++;
    }
    // The same order is packed too: what a class loses by sliding past a grown superclass is not the order's fault.
    size_t as_it_is = start;
    for (; ivar < end; ivar += pieces[count++].count) {
        pieces[count] = piece_at(ivar, end);
        as_it_is = round_up(as_it_is, pieces[count].alignment) + pieces[count].size;
    }
    size_t packed = pack(pieces, count, start, rest);
    free(pieces);
    if (packed < as_it_is && packed < layout->sizes.declared) {
        layout->better_count = (size_t)(end - own);
        layout->better_order = order;
        layout->better_sizes = sizes_for(packed);
    }
    return true;
}

russet_layout *russet_layout_copy(Class cls) {
    if (!cls || class_is_meta(realize(cls))) return NULL;
    size_t room = 0;
    for (Class each = cls; each; each = class_super(each)) room += entry_count(class_ro(each)->ivars);
    russet_layout *layout = calloc(1, sizeof *layout + room * (2 * sizeof(void *) + sizeof(russet_ivar_layout)));
    if (!layout) return NULL;
    const russet_ivar_layout **list = (const russet_ivar_layout **)(layout + 1), **order = list + room;
    russet_ivar_layout *end = (russet_ivar_layout *)(order + room) + room;

    russet_ivar_layout *own = describe_own(cls, end), *first = own;
    for (Class each = class_super(cls); each; each = class_super(each)) first = describe_own(each, first);
    for (; first < end; first++) list[layout->count++] = first;
    layout->ivars = list;
    layout->sizes = layout->better_sizes = sizes_for(class_ro(cls)->instance_size);
    layout->isa =
        options.disable_nonpointer_isa
            ? (isa_t)cls
            : create_isa(cls, class_flags(cls)) | (heap_serves_directly(layout->sizes.allocated) ? ISA_IN_HEAP : 0);
    if (find_better_order(layout, cls, own, end, order)) return layout;
    free(layout);
    return NULL;
}
