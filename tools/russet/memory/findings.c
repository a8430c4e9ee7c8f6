#include "findings.h"

#include "common/support.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_words(const void *one, const void *other) {
    const struct finding *a = one, *b = other;
    return text_equals(a->text, b->text) ? strverscmp(a->place, b->place) : strcmp(a->text, b->text);
}

static int compare_weights(const void *one, const void *other) {
    const struct finding *a = *(struct finding *const *)one, *b = *(struct finding *const *)other;
    if (!a->sources != !b->sources) return a->sources ? -1 : 1;
    if (a->bytes != b->bytes) return a->bytes > b->bytes ? -1 : 1;
    return a->count != b->count ? (a->count > b->count ? -1 : 1) : compare_words(a, b);
}

struct finding *findings_get(struct findings *findings, const char *text, const char *place) {
    struct finding **known = tfind(&(struct finding){.text = text, .place = place}, &findings->tree, compare_words);
    if (known) return *known;
    struct finding *finding = allocated(malloc(sizeof *finding));
    *finding = (struct finding){.text = text_format("%s", text), .place = place};
    allocated(tsearch(finding, &findings->tree, compare_words));
    findings->list = allocated(reallocarray(findings->list, findings->count + 1, sizeof(struct finding *)));
    return findings->list[findings->count++] = finding;
}

void findings_sort(struct findings *findings) {
    if (findings->count) qsort(findings->list, findings->count, sizeof(struct finding *), compare_weights);
}
