#include "layout.h"

#include "common/support.h"
#include "type_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Reading what src/inspect/layout_file.c writes

struct fields {
    const char *next, *end;
};

static const char *take_text(struct fields *fields) {
    if (fields->next >= fields->end) return "";
    const char *text = fields->next;
    fields->next += strlen(text) + 1;
    return text;
}

static uint64_t take_number(struct fields *fields) { return strtoull(take_text(fields), NULL, 10); }

static russet_sizes take_sizes(struct fields *fields) {
    russet_sizes sizes;
    sizes.declared = take_number(fields);
    sizes.word_rounded = take_number(fields);
    sizes.allocated = take_number(fields);
    return sizes;
}

static size_t covered(const struct layout *layout) {
    const struct stretch *last = layout->stretch_count ? &layout->stretches[layout->stretch_count - 1] : NULL;
    return last ? last->offset + last->size : 0;
}

static void add(struct layout *layout, struct stretch stretch) {
    if (!(layout->stretch_count & (layout->stretch_count - 1)))
        layout->stretches = allocated(reallocarray(layout->stretches, 2 * layout->stretch_count + 1, sizeof stretch));
    layout->stretches[layout->stretch_count++] = stretch;
}

static void fill_to(struct layout *layout, size_t end, int kind, const char *name) {
    size_t start = covered(layout);
    if (start < end) add(layout, (struct stretch){kind, start, end - start, name, "", "", ""});
}

static void take_ivar(struct layout *layout, struct fields *fields) {
    static const char *const ownerships[] = {"", "strong", "weak", "unretained", "manual"};
    struct stretch ivar = {.kind = STRETCH_IVAR};
    ivar.name = take_text(fields);
    ivar.type = type_text(take_text(fields));
    ivar.owner = take_text(fields);
    ivar.offset = take_number(fields);
    ivar.size = take_number(fields);
    uint64_t ownership = take_number(fields);
    ivar.ownership = ownership <= RUSSET_OWNERSHIP_MANUAL ? ownerships[ownership] : "";
    fill_to(layout, ivar.offset, STRETCH_PADDING, "padding");
    add(layout, ivar);
}

static bool take_isa_field(struct layout *layout, struct fields *fields) {
    if (layout->isa_field_count == 64) return false;
    russet_isa_field *field = &layout->isa_fields[layout->isa_field_count++];
    field->name = take_text(fields);
    field->meaning = take_text(fields);
    field->shift = (uint32_t)take_number(fields);
    field->width = (uint32_t)take_number(fields);
    return field->shift < 64 && field->width > 0 && field->width < 64;
}

bool layout_read(struct layout *layout, const char *path) {
    *layout = (struct layout){0};
    size_t size;
    const char *bytes = file_read(path, &size);
    struct fields fields = {bytes, bytes + size};
    if (!text_equals(take_text(&fields), "russet layout 1")) return false;
    for (const char *record; !text_equals(record = take_text(&fields), "end");) {
        struct words *list = text_equals(record, "chain")    ? &layout->chain
                             : text_equals(record, "better") ? &layout->better_order
                             : text_equals(record, "known")  ? &layout->known_classes
                                                             : NULL;
        if (list) {
            const char *name = take_text(&fields);
            WORDS_ADD(list, name);
        } else if (text_equals(record, "sizes")) {
            layout->sizes = take_sizes(&fields);
            layout->better_sizes = take_sizes(&fields);
            layout->isa = take_number(&fields);
        } else if (text_equals(record, "ivar")) {
            take_ivar(layout, &fields);
        } else if (!text_equals(record, "field") || !take_isa_field(layout, &fields)) {
            return false;
        }
    }
    fill_to(layout, layout->sizes.declared, STRETCH_PADDING, "padding");
    fill_to(layout, layout->sizes.word_rounded, STRETCH_ROUNDING, "rounding to a word");
    fill_to(layout, layout->sizes.allocated, STRETCH_ROUNDING, "rounding to 16");
    return true;
}

// The words that both drawings use

const char *layout_field_value(const struct layout *layout, const russet_isa_field *field) {
    if (text_equals(field->name, "class")) return layout->chain.items[0];
    return text_format("%" PRIu64, layout->isa >> field->shift & (((uint64_t)1 << field->width) - 1));
}

const char *layout_field_bits(const russet_isa_field *field) {
    if (field->width == 1) return text_format("%u", field->shift);
    return text_format("%u-%u", field->shift + field->width - 1, field->shift);
}

const char *layout_summary(const struct layout *layout) {
    return text_format("%zu bytes declared, %zu rounded to a word, %zu allocated", layout->sizes.declared,
                       layout->sizes.word_rounded, layout->sizes.allocated);
}

const char *layout_advice(const struct layout *layout) {
    russet_sizes now = layout->sizes, better = layout->better_sizes;
    if (!layout->better_order.count)
        return text_format("No order of %s's own ivars was found that saves bytes.", layout->chain.items[0]);
    if (better.allocated < now.allocated) {
        return text_format("This order would save %zu bytes an instance (%zu declared, %zu allocated):",
                           now.allocated - better.allocated, better.declared, better.allocated);
    }
    return text_format("This order would declare %zu bytes, which helps subclasses, but still allocate %zu:",
                       better.declared, better.allocated);
}
