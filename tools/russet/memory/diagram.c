#include "diagram.h"

#include "common/quoting.h"
#include "common/support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 24, TOP = 56, ROW = 52, BOX = 28, LETTER = 8, PADDING = 8, GAP = 32, TITLE_LETTER = 11 };

static const char style[] =
    "<style>text{font:13px monospace;fill:#2b2623} .title{font:bold 18px monospace;fill:#9c4a24}"
    " rect{fill:#dcebf7;stroke:#4b83b0} .root{fill:#f4f1ee;stroke:#8d837b}"
    " .count{fill:#f6dccb;stroke:#9c4a24} .paper{fill:#fff;stroke:none}"
    " .arrow{fill:none;stroke:#6f665f;marker-end:url(#head)}</style>\n"
    "<marker id=\"head\" refX=\"8\" refY=\"4\" markerWidth=\"8\" markerHeight=\"8\" orient=\"auto\">"
    "<path d=\"M0 0L8 4L0 8Z\" fill=\"#6f665f\"/></marker>\n";

// The body is written to memory first, since the picture must start with its size.
struct sheet {
    FILE *body;
    char *text;
    size_t size;
    int width, y; // `y` is the middle of the current row.
};

struct box {
    const char *label;
    int left, right, y;
};

static struct box put_box(struct sheet *sheet, int left, const char *class, const char *label) {
    int width = (int)text_columns(label) * LETTER + 2 * PADDING;
    fprintf(sheet->body,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" class=\"%s\"/><text x=\"%d\" y=\"%d\">", left,
            sheet->y - BOX / 2, width, BOX, class, left + PADDING, sheet->y + 4);
    quote(sheet->body, QUOTE_XML, label);
    fputs("</text>\n", sheet->body);
    if (left + width + GAP > sheet->width) sheet->width = left + width + GAP;
    return (struct box){label, left, left + width, sheet->y};
}

// `owner` may be in an earlier row.
static struct box put_box_after(struct sheet *sheet, struct box owner, const char *class, const char *label) {
    fprintf(sheet->body, "<path class=\"arrow\" d=\"M%d %dh%dV%dH%d\"/>\n", owner.right, owner.y, GAP / 3, sheet->y,
            owner.right + GAP);
    return put_box(sheet, owner.right + GAP, class, label);
}

static void begin(struct sheet *sheet, const char *title) {
    *sheet = (struct sheet){.width = (int)text_columns(title) * TITLE_LETTER + 2 * MARGIN, .y = TOP + BOX / 2};
    sheet->body = allocated(open_memstream(&sheet->text, &sheet->size));
    fprintf(sheet->body, "<text x=\"%d\" y=\"%d\" class=\"title\">", MARGIN, MARGIN + 10);
    quote(sheet->body, QUOTE_XML, title);
    fputs("</text>\n", sheet->body);
}

static void finish(struct sheet *sheet, FILE *file) {
    fclose(sheet->body);
    fprintf(file, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\">\n%s", sheet->width, sheet->y,
            style);
    fprintf(file, "<rect width=\"100%%\" height=\"100%%\" class=\"paper\"/>\n%s</svg>\n", sheet->text);
    free(sheet->text);
}

static int compare_texts(const void *one, const void *other) {
    return strcmp((*(struct finding *const *)one)->text, (*(struct finding *const *)other)->text);
}

// In this order, chains that start alike are neighbours, so each row draws only what differs from the row above.
void diagram_write_chains(FILE *file, const char *title, struct findings *chains, const char *class_name) {
    struct sheet sheet;
    begin(&sheet, title);
    if (chains->count) qsort(chains->list, chains->count, sizeof(struct finding *), compare_texts);
    struct box *boxes = NULL;
    for (size_t i = 0, shared = 0; i < chains->count; i++, sheet.y += ROW) {
        size_t depth = 0;
        char *rest = text_format("%s", chains->list[i]->text);
        for (const char *step; (step = strsep(&rest, "\n")); depth++) {
            if (depth < shared && text_equals(step, boxes[depth].label)) continue;
            shared = 0;
            boxes = allocated(reallocarray(boxes, depth + 1, sizeof *boxes));
            boxes[depth] =
                depth ? put_box_after(&sheet, boxes[depth - 1], "step", step) : put_box(&sheet, MARGIN, "root", step);
        }
        shared = depth;
        if (depth)
            put_box_after(&sheet, boxes[depth - 1], "count",
                          text_format("%" PRIu64 " %s", chains->list[i]->count, class_name));
    }
    free(boxes);
    finish(&sheet, file);
}

void diagram_write_cycles(FILE *file, const char *title, struct findings *cycles) {
    struct sheet sheet;
    begin(&sheet, title);
    findings_sort(cycles);
    for (size_t i = 0; i < cycles->count; i++, sheet.y += ROW) {
        struct box count = put_box(&sheet, MARGIN, "count", text_format("%" PRIu64 " of", cycles->list[i]->count));
        char *rest = text_format("%s", cycles->list[i]->text);
        struct box first = put_box(&sheet, count.right + GAP, "step", strsep(&rest, "\n")), last = first;
        for (const char *step; (step = strsep(&rest, "\n"));) last = put_box_after(&sheet, last, "step", step);
        fprintf(sheet.body, "<path class=\"arrow\" d=\"M%d %dh%dv%dH%dV%dH%d\"/>\n", last.right, sheet.y, GAP / 3,
                ROW / 2 - 2, first.left - 2 * GAP / 3, sheet.y, first.left);
    }
    finish(&sheet, file);
}
