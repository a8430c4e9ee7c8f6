#include "steps.h"

#include "common/support.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_SHOWN = 16 };

// A cycle reads best from a step that the user declared, so it starts at one of the lowest rank.
enum rank { RANK_STRONG_IVAR, RANK_ASSOCIATION, RANK_IVAR, RANK_BLOCK, RANK_STORAGE };

struct step {
    char *text;
    enum rank rank;
    size_t repeats;
};

// A key is often the address of a variable, whose name says what the association is for.
static char *association_text(const struct record *record, struct symbols *symbols) {
    const char *key = symbols_find(symbols, record->numbers[0])->function;
    return text_format("%s.(association%s%s)", record->text, key ? " " : "", key ? key : "");
}

static char *block_text(const struct place *body) {
    if (body->file && body->line) return text_format("block (%s:%d)", basename(body->file), body->line);
    return body->function ? text_format("block (%s)", body->function) : text_format("block");
}

static char *global_text(const struct place *variable) {
    return text_format("global %s", variable->function ?: place_text(variable));
}

// With no text if the record is no step.
static struct step step_from(const struct record *record, struct symbols *symbols) {
    if (text_equals(record->kind, "ivar"))
        return (struct step){text_format("%s", record->text), record->numbers[0] ? RANK_STRONG_IVAR : RANK_IVAR, 1};
    if (text_equals(record->kind, "association"))
        return (struct step){association_text(record, symbols), RANK_ASSOCIATION, 1};
    if (text_equals(record->kind, "block"))
        return (struct step){block_text(symbols_find(symbols, record->numbers[0])), RANK_BLOCK, 1};
    if (text_equals(record->kind, "dispatch")) return (struct step){text_format("%s", record->text), RANK_BLOCK, 1};
    if (text_equals(record->kind, "root")) return (struct step){text_format("%s", record->text), RANK_STORAGE, 1};
    if (text_equals(record->kind, "global"))
        return (struct step){global_text(symbols_find(symbols, record->numbers[0])), RANK_STORAGE, 1};
    if (text_equals(record->kind, "variable")) return (struct step){text_format("__block variable"), RANK_STORAGE, 1};
    if (text_equals(record->kind, "malloc")) return (struct step){text_format("malloc block"), RANK_STORAGE, 1};
    return (struct step){0};
}

static bool try_merge(struct step *into, struct step step) {
    if (!text_equals(into->text, step.text)) return false;
    // How deep in a container the object happens to lie would only keep like cycles from folding.
    if (step.rank != RANK_STORAGE) into->repeats += step.repeats;
    free(step.text);
    return true;
}

bool steps_add(struct steps *steps, const struct record *record, struct symbols *symbols) {
    if (text_equals(record->kind, "repeated") && steps->count > 0) {
        char **text = &steps->list[steps->count - 1].text;
        *text = text_format("%s (repeatedly)", *text);
        return true;
    }
    struct step step = step_from(record, symbols);
    if (!step.text) return false;
    if (steps->count > 0 && try_merge(&steps->list[steps->count - 1], step)) return true;
    if (steps->count == steps->capacity) {
        steps->capacity = 2 * steps->capacity + 1;
        steps->list = allocated(reallocarray(steps->list, steps->capacity, sizeof *steps->list));
    }
    steps->list[steps->count++] = step;
    return true;
}

// Compares the cycle as read from two places, as far as it would be shown.
static bool reads_better_from(const struct steps *steps, size_t one, size_t other) {
    for (size_t i = 0; i < steps->count && i < STEPS_SHOWN; i++) {
        const struct step *a = &steps->list[(one + i) % steps->count], *b = &steps->list[(other + i) % steps->count];
        if (a->rank != b->rank) return a->rank < b->rank;
        if (!text_equals(a->text, b->text)) return strcmp(a->text, b->text) < 0;
        if (a->repeats != b->repeats) return a->repeats > b->repeats;
    }
    return false;
}

static char *spell(struct steps *steps, size_t first, size_t shown) {
    size_t size, not_shown = 0;
    char *text;
    FILE *stream = allocated(open_memstream(&text, &size));
    for (size_t i = 0; i < steps->count; i++) {
        const struct step *step = &steps->list[(first + i) % steps->count];
        if (i >= shown) {
            not_shown += step->repeats;
        } else {
            fprintf(stream, "%s%s", i ? "\n" : "", step->text);
            if (step->repeats > 1) fprintf(stream, " (%zu in a row)", step->repeats);
        }
        free(step->text);
    }
    if (not_shown) fprintf(stream, "\nand %zu more", not_shown);
    fclose(stream);
    steps->count = 0;
    return text;
}

char *steps_finish_cycle(struct steps *steps) {
    if (steps->count > 1 && try_merge(&steps->list[0], steps->list[steps->count - 1])) steps->count--;
    size_t first = 0;
    for (size_t i = 1; i < steps->count; i++)
        if (reads_better_from(steps, i, first)) first = i;
    return spell(steps, first, STEPS_SHOWN);
}

char *steps_finish_chain(struct steps *steps) { return spell(steps, 0, steps->count); }

void steps_print(FILE *file, const char *text) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        fprintf(file, "%.*s -> ", (int)(end - text), text);
    fprintf(file, "%s\n", text);
}
