#include "base/vector.h"

#include "base/memory.h"

#include <stdlib.h>

void vector_push(struct vector *vector, const void *item) {
    if (vector->count == vector->capacity) {
        vector->capacity = vector->capacity ? 2 * vector->capacity : 4;
        vector->items = memory_resize(vector->items, vector->capacity, sizeof(void *));
    }
    vector->items[vector->count++] = (void *)item;
}

bool vector_contains(const struct vector *vector, const void *item) {
    for (size_t i = 0; i < vector->count; i++)
        if (vector->items[i] == item) return true;
    return false;
}

void vector_destroy(struct vector *vector) {
    free(vector->items);
    *vector = (struct vector){0};
}

static void *copy_out(const struct vector *vector, unsigned *count, bool reversed) {
    if (count) *count = vector->count;
    if (!vector->count) return NULL;
    void **copy = memory_alloc((size_t)vector->count + 1, sizeof(void *));
    for (size_t i = 0; i < vector->count; i++) copy[i] = vector->items[reversed ? vector->count - 1 - i : i];
    return copy;
}

void *vector_copy_out_reversed(const struct vector *vector, unsigned *count) { return copy_out(vector, count, true); }

void *vector_move_out(struct vector *vector, unsigned *count) {
    void *copy = copy_out(vector, count, false);
    vector_destroy(vector);
    return copy;
}
