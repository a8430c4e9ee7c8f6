// iconv does the UTF-8. It converts to and from wchar_t, which glibc has built in: its UTF-16 is a loadable module,
// which a static program cannot count on.
#include "text.h"

#include <russet/russet.h>

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum {
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    AFTER_SURROGATES = 0xe000,
    REPLACEMENT = 0xfffd,
    FIRST_PAIRED = 0x10000,
    LAST_CODE_POINT = 0x10ffff,
    SURROGATE_BITS = 10,
    UTF8_BYTES_PER_UNIT = 3,
};

static bool is_surrogate(uint32_t unit) { return unit >= HIGH_SURROGATE && unit < AFTER_SURROGATES; }
static bool is_high_surrogate(uint32_t unit) { return unit >= HIGH_SURROGATE && unit < LOW_SURROGATE; }
static bool is_low_surrogate(uint32_t unit) { return unit >= LOW_SURROGATE && unit < AFTER_SURROGATES; }

static void *resize(void *memory, size_t count, size_t size) {
    memory = reallocarray(memory, count, size);
    if (!memory) russet_fatal("out of memory for a string");
    return memory;
}

static iconv_t open_converter(const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) russet_fatal("cannot convert %s to %s: %s", from, to, strerror(errno));
    return converter;
}

void text_free(struct text *text) { free(text->units); }

uint16_t *text_extend(struct text *text, size_t count) {
    if (count > SIZE_MAX / 4 - text->length) russet_fatal("out of memory for a string");
    size_t length = text->length + count;
    if (length > text->capacity || !text->units) {
        text->capacity = length + length / 2 + 64;
        text->units = resize(text->units, text->capacity, sizeof *text->units);
    }
    text->length = length;
    return text->units + length - count;
}

void text_append_units(struct text *text, const uint16_t *units, size_t count) {
    if (count) memcpy(text_extend(text, count), units, count * sizeof *units);
}

void text_append_repeated(struct text *text, uint16_t unit, size_t count) {
    uint16_t *units = text_extend(text, count);
    for (size_t i = 0; i < count; i++) units[i] = unit;
}

bool text_append_code_point(struct text *text, uint32_t code_point) {
    bool valid = code_point <= LAST_CODE_POINT && !is_surrogate(code_point);
    if (!valid || code_point < FIRST_PAIRED) {
        *text_extend(text, 1) = valid ? (uint16_t)code_point : REPLACEMENT;
        return valid;
    }
    uint16_t *pair = text_extend(text, 2);
    pair[0] = (uint16_t)(HIGH_SURROGATE + ((code_point - FIRST_PAIRED) >> SURROGATE_BITS));
    pair[1] = (uint16_t)(LOW_SURROGATE + code_point % (1 << SURROGATE_BITS));
    return true;
}

bool text_append_utf8(struct text *text, const char *bytes, size_t size) {
    iconv_t converter = open_converter("WCHAR_T", "UTF-8");
    bool valid = true;
    char *in = (char *)bytes;
    while (size) {
        uint32_t code_points[256];
        char *out = (char *)code_points;
        size_t room = sizeof code_points;
        bool stuck = iconv(converter, &in, &size, &out, &room) == (size_t)-1 && errno != E2BIG;
        size_t count = (sizeof code_points - room) / sizeof *code_points;
        for (size_t i = 0; i < count; i++) valid &= text_append_code_point(text, code_points[i]);
        if (stuck) {
            text_append_code_point(text, REPLACEMENT);
            valid = false;
            in++;
            size--;
        }
    }
    iconv_close(converter);
    return valid;
}

// Stores the text's code points, and returns how many they are.
static size_t join_surrogates(const struct text *text, uint32_t *code_points) {
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++) {
        uint32_t unit = text->units[i];
        if (is_high_surrogate(unit) && i + 1 < text->length && is_low_surrogate(text->units[i + 1]))
            unit = FIRST_PAIRED + ((unit - HIGH_SURROGATE) << SURROGATE_BITS) + (text->units[++i] - LOW_SURROGATE);
        code_points[count++] = is_surrogate(unit) ? REPLACEMENT : unit;
    }
    return count;
}

char *text_copy_utf8(const struct text *text, size_t *size) {
    uint32_t *code_points = resize(NULL, text->length + 1, sizeof *code_points);
    char *in = (char *)code_points;
    size_t left = join_surrogates(text, code_points) * sizeof *code_points;

    char *bytes = resize(NULL, text->length + 1, UTF8_BYTES_PER_UNIT);
    char *out = bytes;
    size_t room = text->length * UTF8_BYTES_PER_UNIT;

    // This cannot fail: every code point is valid, and there is room for the longest encoding.
    iconv_t converter = open_converter("UTF-8", "WCHAR_T");
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    free(code_points);

    *out = '\0';
    *size = (size_t)(out - bytes);
    return bytes;
}
