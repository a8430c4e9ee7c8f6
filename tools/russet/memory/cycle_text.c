#include "cycle_text.h"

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

// With no text if the record is no step.
static struct step step_from(const struct record *record, struct symbols *symbols) {
    if (text_equals(record->kind, "ivar"))
        return (struct step){text_format("%s", record->text), record->numbers[0] ? RANK_STRONG_IVAR : RANK_IVAR, 1};
    if (text_equals(record->kind, "association"))
        return (struct step){association_text(record, symbols), RANK_ASSOCIATION, 1};
    if (text_equals(record->kind, "block"))
        return (struct step){block_text(symbols_find(symbols, record->numbers[0])), RANK_BLOCK, 1};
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

bool cycle_add_step(struct cycle *cycle, const struct record *record, struct symbols *symbols) {
    struct step step = step_from(record, symbols);
    if (!step.text) return false;
    if (cycle->count > 0 && try_merge(&cycle->steps[cycle->count - 1], step)) return true;
    if (cycle->count == cycle->capacity) {
        cycle->capacity = 2 * cycle->capacity + 1;
        cycle->steps = allocated(reallocarray(cycle->steps, cycle->capacity, sizeof *cycle->steps));
    }
    cycle->steps[cycle->count++] = step;
    return true;
}

// Compares the cycle as read from two places, as far as it would be shown.
static bool reads_better_from(const struct cycle *cycle, size_t one, size_t other) {
    for (size_t i = 0; i < cycle->count && i < STEPS_SHOWN; i++) {
        const struct step *a = &cycle->steps[(one + i) % cycle->count], *b = &cycle->steps[(other + i) % cycle->count];
        if (a->rank != b->rank) return a->rank < b->rank;
        if (!text_equals(a->text, b->text)) return strcmp(a->text, b->text) < 0;
        if (a->repeats != b->repeats) return a->repeats > b->repeats;
    }
    return false;
}

char *cycle_finish(struct cycle *cycle) {
    if (cycle->count > 1 && try_merge(&cycle->steps[0], cycle->steps[cycle->count - 1])) cycle->count--;
    size_t first = 0, size, not_shown = 0;
    for (size_t i = 1; i < cycle->count; i++)
        if (reads_better_from(cycle, i, first)) first = i;

    char *text;
    FILE *stream = allocated(open_memstream(&text, &size));
    for (size_t i = 0; i < cycle->count; i++) {
        const struct step *step = &cycle->steps[(first + i) % cycle->count];
        if (i >= STEPS_SHOWN) {
            not_shown += step->repeats;
        } else {
            fprintf(stream, "%s%s", i ? " -> " : "", step->text);
            if (step->repeats > 1) fprintf(stream, " (%zu in a row)", step->repeats);
        }
        free(step->text);
    }
    if (not_shown) fprintf(stream, " -> and %zu more", not_shown);
    fclose(stream);
    cycle->count = 0;
    return text;
}
