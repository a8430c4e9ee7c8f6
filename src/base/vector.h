// A growing array of pointers. All zeroes is an empty one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct vector {
    void **items;
    uint32_t count, capacity;
};

void vector_push(struct vector *vector, const void *item);
bool vector_contains(const struct vector *vector, const void *item);
void vector_destroy(struct vector *vector);

// The items as the `copy...List` functions return them: in a malloc block, NULL-terminated, and NULL for none.
// `count` may be NULL.
void *vector_copy_out_reversed(const struct vector *vector, unsigned *count);

// Likewise, but in order, and destroys the vector.
void *vector_move_out(struct vector *vector, unsigned *count);
