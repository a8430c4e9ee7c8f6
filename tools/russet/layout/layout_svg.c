// A layout as a picture: the instance's bytes, sixteen to a row, then its isa and its classes.
#include "common/quoting.h"
#include "common/support.h"
#include "layout.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WIDTH = 900, MARGIN = 24, GRID_LEFT = 76, BYTE = 50, ROW = 46, ROW_BYTES = 16, LINE = 20, LETTER = 7 };

static const char style[] =
    "<style>text{font:13px Helvetica,Arial,sans-serif;fill:#2b2623} "
    ".title{font-size:20px;font-weight:bold;fill:#9c4a24}"
    ".head{font-weight:bold;fill:#9c4a24} .small{font-size:11px;fill:#6f665f} .mid{text-anchor:middle}"
    ".end{text-anchor:end} rect{stroke:#8d837b;fill:#f4f1ee} .paper{stroke:none;fill:#fff}"
    ".isa{fill:#f6dccb;stroke:#9c4a24} .strong{fill:#dcebf7;stroke:#4b83b0} .weak{fill:#e1f0dc;stroke:#5d9450}"
    ".unretained,.manual{fill:#fdeebb;stroke:#c2981c} .padding{fill:url(#hatch);stroke:#d9a59f}"
    ".rounding{fill:#fff;stroke-dasharray:4 3} .arrow{fill:none;stroke:#6f665f;marker-end:url(#tip)}"
    ".super{stroke-dasharray:5 3}</style>\n"
    "<defs><pattern id=\"hatch\" width=\"8\" height=\"8\" patternUnits=\"userSpaceOnUse\" "
    "patternTransform=\"rotate(45)\">"
    "<path d=\"M4 0V8\" stroke=\"#f5cfca\" stroke-width=\"3\"/></pattern>"
    "<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"8\" markerHeight=\"8\" orient=\"auto\">"
    "<path d=\"M0 0L8 4L0 8Z\" fill=\"#6f665f\"/></marker></defs>\n";

// `y` is how far down the picture has got.
struct canvas {
    FILE *file;
    int y;
};

static void put_text(const struct canvas *canvas, int x, int y, const char *class, const char *text) {
    fprintf(canvas->file, "<text x=\"%d\" y=\"%d\" class=\"%s\">", x, y, class);
    quote(canvas->file, QUOTE_XML, text);
    fputs("</text>\n", canvas->file);
}

// Text that is too long for its place is cut, between two characters.
static const char *fitted(const char *text, int width) {
    size_t room = (size_t)width / LETTER;
    if (text_columns(text) <= room) return text;
    int length = room ? (int)room - 1 : 0;
    while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    return text_format("%.*s…", length, text);
}

static void put_box(const struct canvas *canvas, int x, int y, int width, int height, const char *class,
                    const char *label, const char *second_label) {
    fprintf(canvas->file, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" class=\"%s\"/>\n", x + 1, y + 2,
            width - 2, height - 4, class);
    put_text(canvas, x + width / 2, y + height / 2 + (*second_label ? -2 : 5), "mid", fitted(label, width));
    if (*second_label)
        put_text(canvas, x + width / 2, y + height / 2 + 13, "mid small", fitted(second_label, width + 8));
}

static void put_line(struct canvas *canvas, const char *class, const char *text) {
    put_text(canvas, MARGIN, canvas->y += LINE, class, text);
}

static void put_heading(struct canvas *canvas, const char *text) {
    canvas->y += LINE;
    put_line(canvas, "head", text);
    canvas->y += 6;
}

// The bytes

static const char *class_of(const struct stretch *stretch) {
    if (stretch->kind != STRETCH_IVAR) return stretch->kind == STRETCH_PADDING ? "padding" : "rounding";
    return stretch->offset == 0 ? "isa" : stretch->ownership;
}

// The whole rows within a stretch are drawn as one, however many there are.
static void put_stretch(struct canvas *canvas, const struct stretch *stretch) {
    for (size_t at = stretch->offset, end = at + stretch->size; at < end;) {
        size_t column = at % ROW_BYTES, bytes = end - at < ROW_BYTES - column ? end - at : ROW_BYTES - column;
        size_t rows = bytes == ROW_BYTES ? (end - at) / ROW_BYTES : 1;
        if (!column) put_text(canvas, GRID_LEFT - 8, canvas->y + ROW / 2 + 4, "small end", text_format("%zu", at));
        const char *second = rows > 1 ? text_format("%s, %zu rows", stretch->type, rows) : stretch->type;
        const char *label = stretch->kind == STRETCH_ROUNDING && bytes < 3 ? "" : stretch->name;
        put_box(canvas, GRID_LEFT + (int)column * BYTE, canvas->y, (int)bytes * BYTE, ROW, class_of(stretch), label,
                second);
        at += bytes * rows;
        if (at % ROW_BYTES == 0) canvas->y += ROW;
    }
}

static void put_bytes(struct canvas *canvas, const struct layout *layout) {
    canvas->y += LINE + 8;
    for (int i = 0; i < ROW_BYTES; i++)
        put_text(canvas, GRID_LEFT + i * BYTE + BYTE / 2, canvas->y, "small mid", text_format("+%d", i));
    canvas->y += 4;
    for (size_t i = 0; i < layout->stretch_count; i++) {
        // Bit-fields that share a byte share a box.
        struct stretch stretch = layout->stretches[i];
        for (; i + 1 < layout->stretch_count && layout->stretches[i + 1].offset < stretch.offset + stretch.size; i++) {
            stretch.size = layout->stretches[i + 1].offset + layout->stretches[i + 1].size - stretch.offset;
            stretch.name = "bit-fields";
            stretch.type = "";
        }
        put_stretch(canvas, &stretch);
    }
    if (layout->sizes.allocated % ROW_BYTES) canvas->y += ROW;
}

static void put_row(struct canvas *canvas, const char *class, const char *const cells[6]) {
    static const int lefts[] = {
        GRID_LEFT + 60, GRID_LEFT + 110, GRID_LEFT + 135, GRID_LEFT + 330, GRID_LEFT + 550, GRID_LEFT + 640, WIDTH};
    canvas->y += LINE;
    for (int i = 0; i < 6; i++) {
        put_text(canvas, lefts[i], canvas->y, i < 2 ? text_format("%s end", class) : class,
                 i < 2 ? cells[i] : fitted(cells[i], lefts[i + 1] - lefts[i]));
    }
}

static void put_table(struct canvas *canvas, const struct layout *layout) {
    canvas->y += 6;
    put_row(canvas, "small", (const char *[]){"offset", "size", "ivar", "type", "ownership", "class"});
    for (const struct stretch *each = layout->stretches; each < layout->stretches + layout->stretch_count; each++) {
        put_row(canvas, each->kind == STRETCH_IVAR ? "" : "small",
                (const char *[]){text_format("%zu", each->offset), text_format("%zu", each->size), each->name,
                                 each->type, each->ownership, each->owner});
        fprintf(canvas->file, "<rect x=\"%d\" y=\"%d\" width=\"12\" height=\"12\" rx=\"2\" class=\"%s\"/>\n",
                GRID_LEFT + 1, canvas->y - 11, class_of(each));
    }
}

static void put_advice(struct canvas *canvas, const struct layout *layout) {
    canvas->y += 12;
    put_line(canvas, "", layout_advice(layout));
    const char *line = "";
    for (size_t i = 0; i < layout->better_order.count; i++) {
        bool last = i + 1 == layout->better_order.count;
        line = text_format("%s%s%s", line, layout->better_order.items[i], last ? "" : ", ");
        if (!last &&
            text_columns(line) + text_columns(layout->better_order.items[i + 1]) < (WIDTH - GRID_LEFT) / LETTER)
            continue;
        put_text(canvas, GRID_LEFT, canvas->y += LINE, "", line);
        line = "";
    }
}

// The isa

static void put_isa(struct canvas *canvas, const struct layout *layout) {
    enum { ONE_BIT = 76 };
    bool raw = layout_isa_is_raw(layout);
    put_heading(canvas, text_format("A new instance's isa: 0x%016" PRIx64 "%s", layout->isa,
                                    raw ? ", which is raw: just the class" : ""));
    if (raw) return;
    // Drawn to scale, a flag would have no room for its name.
    int spare = ROW_BYTES * BYTE - ONE_BIT * (int)layout->isa_field_count, x = GRID_LEFT;
    canvas->y += 14;
    for (size_t i = layout->isa_field_count; i-- > 0;) {
        const russet_isa_field *field = &layout->isa_fields[i];
        int width = ONE_BIT + spare * ((int)field->width - 1) / (65 - (int)layout->isa_field_count);
        const char *value = layout_field_value(layout, field);
        put_text(canvas, x + width / 2, canvas->y - 3, "small mid", layout_field_bits(field));
        put_box(canvas, x, canvas->y, width, ROW, text_equals(value, "0") ? "" : "isa", value, field->name);
        x += width;
    }
    canvas->y += ROW;
}

// The classes

static void put_arrow(const struct canvas *canvas, const char *class, const char *path) {
    fprintf(canvas->file, "<path class=\"arrow %s\" d=\"%s\"/>\n", class, path);
}

static void put_chain(struct canvas *canvas, const struct layout *layout) {
    enum { BOX = 230, HEIGHT = 34, PITCH = 60, INSTANCE = 120, CLASS = GRID_LEFT + 180, META = CLASS + BOX + 60 };
    put_heading(canvas, "Its classes");
    put_text(canvas, GRID_LEFT + ROW_BYTES * BYTE, canvas->y - 6, "small end", "solid: isa; dashed: superclass");
    canvas->y += 6;
    int root = canvas->y + PITCH * ((int)layout->chain.count - 1);
    put_box(canvas, GRID_LEFT, canvas->y, INSTANCE, HEIGHT, "isa", "instance", "");
    put_arrow(canvas, "", text_format("M%d %dH%d", GRID_LEFT + INSTANCE, canvas->y + HEIGHT / 2, CLASS));
    for (size_t i = 0; i < layout->chain.count; i++, canvas->y += PITCH) {
        int y = canvas->y;
        put_box(canvas, CLASS, y, BOX, HEIGHT, "strong", layout->chain.items[i], "");
        put_box(canvas, META, y, BOX, HEIGHT, "", text_format("%s's metaclass", layout->chain.items[i]), "");
        put_arrow(canvas, "", text_format("M%d %dH%d", CLASS + BOX, y + HEIGHT / 2, META));
        put_arrow(canvas, "", text_format("M%d %dh36V%dh-36", META + BOX, y + 10, root + HEIGHT - 10));
        put_arrow(canvas, "super", text_format("M%d %dV%d", CLASS + BOX / 2, y + HEIGHT - 2, y + PITCH + 2));
        if (y < root)
            put_arrow(canvas, "super", text_format("M%d %dV%d", META + BOX / 2, y + HEIGHT - 2, y + PITCH + 2));
    }
    put_arrow(canvas, "super", text_format("M%d %dv22H%dv-22", META + BOX / 2, root + HEIGHT - 2, CLASS + BOX - 30));
    put_text(canvas, CLASS + BOX / 2, canvas->y += 16, "mid", "Nil");
}

void layout_write_svg(const struct layout *layout, FILE *file) {
    char *body = NULL; // the height, which comes first, is known only at the end
    size_t size = 0;
    struct canvas canvas = {allocated(open_memstream(&body, &size)), 18};
    put_line(&canvas, "title", layout->chain.items[0]);
    put_line(&canvas, "", layout_summary(layout));
    put_bytes(&canvas, layout);
    put_table(&canvas, layout);
    put_advice(&canvas, layout);
    put_isa(&canvas, layout);
    put_chain(&canvas, layout);
    if (fclose(canvas.file) != 0) fail("out of memory");

    int height = canvas.y + MARGIN;
    fprintf(file, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n",
            WIDTH, height, WIDTH, height);
    fprintf(file, "%s<rect class=\"paper\" width=\"100%%\" height=\"100%%\"/>\n%s</svg>\n", style, body);
    free(body);
}
