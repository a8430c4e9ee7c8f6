#include "layout.h"

#include "common/records.h"
#include "common/support.h"
#include "first_release.h"
#include "type_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Reading what src/inspect/layout_file.c writes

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

// `texts` are the two latest texts, the older first.
static void add_ivar(struct layout *layout, const struct record *record, const char *const *texts) {
    static const char *const ownerships[] = {"", "strong", "weak", "unretained", "manual"};
    const uint64_t *numbers = record->numbers;
    fill_to(layout, numbers[0], STRETCH_PADDING, "padding");
    add(layout, (struct stretch){.kind = STRETCH_IVAR,
                                 .offset = numbers[0],
                                 .size = numbers[1],
                                 .name = texts[0],
                                 .type = type_text(texts[1]),
                                 .owner = record->text,
                                 .ownership = numbers[2] <= RUSSET_OWNERSHIP_MANUAL ? ownerships[numbers[2]] : ""});
}

static void add_record(struct layout *layout, const struct record *record, const char **texts) {
    const uint64_t *numbers = record->numbers;
    if (text_equals(record->kind, "text")) texts[0] = texts[1], texts[1] = record->text;
    if (text_equals(record->kind, "member")) add_ivar(layout, record, texts);
    if (text_equals(record->kind, "lineage")) WORDS_ADD(&layout->chain, record->text);
    if (text_equals(record->kind, "better")) WORDS_ADD(&layout->better_order, record->text);
    if (text_equals(record->kind, "known")) WORDS_ADD(&layout->known_classes, record->text);
    if (text_equals(record->kind, "sizes")) {
        layout->sizes = (russet_sizes){numbers[0], numbers[1], numbers[2]};
        layout->better_sizes = (russet_sizes){numbers[3], numbers[4], numbers[5]};
        layout->isa = numbers[6];
    }
    if (text_equals(record->kind, "field") && layout->isa_field_count < 64 && numbers[0] < 64 && numbers[1] < 64)
        layout->isa_fields[layout->isa_field_count++] =
            (russet_isa_field){texts[1], record->text, (uint32_t)numbers[0], (uint32_t)numbers[1]};
}

bool layout_read(struct layout *layout, const char *path) {
    *layout = (struct layout){0};
    size_t size;
    char *bytes = file_read(path, &size);
    first_release_upgrade(&bytes, &size);
    struct records records = records_open(allocated(fmemopen(bytes, size, "r")));
    const char *texts[2] = {"", ""};
    for (struct record record = {.kind = ""}; !text_equals(record.kind, "end");) {
        if (!records_next(&records, &record)) return false;
        record.text = allocated(strdup(record.text));
        add_record(layout, &record, texts);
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
