// A layout as tables.
#include "common/quoting.h"
#include "common/support.h"
#include "layout.h"

#include <inttypes.h>

enum { WIDEST_TYPE = 40 }; // A longer one, such as a C++ template's, widens only its own row.

static size_t wider(size_t width, const char *text) { return text_columns(text) > width ? text_columns(text) : width; }

// Pads each cell only if something follows it, so that no line ends in spaces.
static void put_cells(FILE *file, const char *const *cells, const size_t *widths, size_t count) {
    while (count > 1 && !*cells[count - 1]) count--;
    for (size_t i = 0; i < count; i++) {
        size_t columns = quote(file, QUOTE_PLAIN, cells[i]);
        if (i + 1 < count) fprintf(file, "%*s", (int)(widths[i] > columns ? widths[i] - columns : 0) + 2, "");
    }
    fputc('\n', file);
}

static void put_stretches(const struct layout *layout, FILE *file) {
    const char *titles[] = {"ivar", "type", "ownership", "class"};
    size_t widths[4];
    for (size_t i = 0; i < 4; i++) widths[i] = text_columns(titles[i]);
    const struct stretch *end = layout->stretches + layout->stretch_count;
    for (const struct stretch *each = layout->stretches; each < end; each++) {
        if (each->kind != STRETCH_IVAR) continue;
        widths[0] = wider(widths[0], each->name);
        if (text_columns(each->type) <= WIDEST_TYPE) widths[1] = wider(widths[1], each->type);
        widths[2] = wider(widths[2], each->ownership);
    }
    fputs("  offset  size  ", file);
    put_cells(file, titles, widths, 4);
    for (const struct stretch *each = layout->stretches; each < end; each++) {
        fprintf(file, "  %6zu %5zu  ", each->offset, each->size);
        const char *name = each->kind == STRETCH_IVAR ? each->name : text_format("(%s)", each->name);
        put_cells(file, (const char *[]){name, each->type, each->ownership, each->owner}, widths, 4);
    }
}

static void put_advice(const struct layout *layout, FILE *file) {
    quote(file, QUOTE_PLAIN, layout_advice(layout));
    for (size_t i = 0; i < layout->better_order.count; i++) {
        fputs(i ? ", " : "\n  ", file);
        quote(file, QUOTE_PLAIN, layout->better_order.items[i]);
    }
    fputc('\n', file);
}

static void put_isa(const struct layout *layout, FILE *file) {
    fprintf(file, "A new instance's isa is 0x%016" PRIx64 "%s\n", layout->isa,
            layout_isa_is_raw(layout) ? ", which is raw: just the class." : ":");
    if (layout_isa_is_raw(layout)) return;
    const size_t widths[] = {5, 10, wider(1, layout->chain.items[0]), 0};
    for (size_t i = layout->isa_field_count; i-- > 0;) {
        const russet_isa_field *field = &layout->isa_fields[i];
        fputs("  ", file);
        put_cells(
            file,
            (const char *[]){layout_field_bits(field), field->name, layout_field_value(layout, field), field->meaning},
            widths, 4);
    }
}

static void put_chain(const struct layout *layout, FILE *file) {
    const char *root = layout->chain.items[layout->chain.count - 1];
    size_t width = 0;
    for (size_t i = 0; i < layout->chain.count; i++) width = wider(width, layout->chain.items[i]);
    const size_t widths[] = {text_columns("instance  ─isa→"), width, text_columns("─isa→"), 0};
    for (size_t i = 0; i < layout->chain.count; i++) {
        const char *name = layout->chain.items[i];
        fputs("  ", file);
        put_cells(file,
                  (const char *[]){i ? "" : "instance  ─isa→", name, "─isa→", text_format("%s's metaclass", name)},
                  widths, 4);
        fputs("  ", file);
        put_cells(file, (const char *[]){"", "↓", "", "↓"}, widths, 4);
    }
    fputs("  ", file);
    put_cells(file, (const char *[]){"", "Nil", "", root}, widths, 4);
    quote(file, QUOTE_PLAIN,
          text_format("↓ leads to the superclass. The isa of every metaclass is %s's metaclass.", root));
    fputc('\n', file);
}

void layout_write_text(const struct layout *layout, FILE *file) {
    quote(file, QUOTE_PLAIN, layout->chain.items[0]);
    fprintf(file, ": %s\n\n", layout_summary(layout));
    put_stretches(layout, file);
    fputc('\n', file);
    put_advice(layout, file);
    fputc('\n', file);
    put_isa(layout, file);
    fputc('\n', file);
    put_chain(layout, file);
}
