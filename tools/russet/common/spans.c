#include "spans.h"

#include "support.h"

#include <stdlib.h>

void spans_add(struct spans *spans, uint64_t start, uint64_t end, uint64_t value) {
    if (start >= end) return;
    if (spans->count == spans->capacity) {
        spans->capacity = 2 * spans->capacity + 1;
        spans->list = allocated(reallocarray(spans->list, spans->capacity, sizeof *spans->list));
    }
    spans->list[spans->count++] = (struct span){start, end, value};
}

static int compare_spans(const void *one, const void *other) {
    const struct span *a = one, *b = other;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->value < b->value) - (a->value > b->value);
}

static const struct span *find_sorted(const struct spans *spans, uint64_t address) {
    size_t low = 0, high = spans->sorted;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (spans->list[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && address < spans->list[low - 1].end ? &spans->list[low - 1] : NULL;
}

// Adding and searching may alternate, as plug-ins load during a trace. So a few new spans are searched one by one,
// rather than sorting all again.
const struct span *spans_find(struct spans *spans, uint64_t address) {
    size_t unsorted = spans->count - spans->sorted;
    if (unsorted * unsorted > spans->sorted) {
        qsort(spans->list, spans->count, sizeof *spans->list, compare_spans);
        spans->sorted = spans->count;
    }
    const struct span *found = find_sorted(spans, address);
    for (size_t i = spans->sorted; !found && i < spans->count; i++)
        if (spans->list[i].start <= address && address < spans->list[i].end) found = &spans->list[i];
    return found;
}
