#include "words.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

void words_add_array(struct words *words, const char *const *items, size_t count) {
    if (words->count + count >= words->capacity) {
        words->capacity = 2 * (words->count + count + 1);
        words->items = allocated(reallocarray(words->items, words->capacity, sizeof *words->items));
    }
    for (size_t i = 0; i < count; i++) words->items[words->count++] = items[i];
    words->items[words->count] = NULL;
}

void words_add_all(struct words *words, const struct words *more) { words_add_array(words, more->items, more->count); }

static bool is_option_at(const struct words *words, size_t index) {
    return index < words->count && !text_equals(words->items[index], "--");
}

static const char *take_at(struct words *words, size_t index) {
    const char *word = words->items[index];
    memmove(&words->items[index], &words->items[index + 1], (words->count - index) * sizeof *words->items);
    words->count--;
    return word;
}

bool words_take_flag(struct words *words, const char *name) {
    size_t before = words->count;
    for (size_t i = 0; is_option_at(words, i);) {
        if (text_equals(words->items[i], name))
            take_at(words, i);
        else
            i++;
    }
    return words->count < before;
}

const char *words_take_value(struct words *words, const char *name) {
    const char *value = NULL;
    for (size_t i = 0; is_option_at(words, i);) {
        const char *rest = text_after(words->items[i], name);
        bool is_one_letter = strlen(name) == 2;
        if (!rest || (*rest && *rest != '=' && !is_one_letter)) {
            i++;
            continue;
        }
        take_at(words, i);
        if (!*rest && !is_option_at(words, i)) fail("%s needs a value", name);
        value = *rest ? rest + (*rest == '=') : take_at(words, i);
    }
    return value;
}
