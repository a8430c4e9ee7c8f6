#include "class/attributes.h"

#include "abi/metadata.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct span {
    const char *start;
    size_t length;
};

struct attribute {
    struct span name, value;
};

// The text up to a character or the end. The cursor is left there.
static struct span take_until(const char **cursor, char stop) {
    const char *start = *cursor;
    while (**cursor && **cursor != stop) ++*cursor;
    return (struct span){start, (size_t)(*cursor - start)};
}

static bool take_attribute(const char **cursor, struct attribute *attribute) {
    while (**cursor == ',') ++*cursor;
    if (**cursor == '"') {
        ++*cursor;
        attribute->name = take_until(cursor, '"');
    } else {
        attribute->name = (struct span){*cursor, 1};
    }
    if (!**cursor) return false;
    ++*cursor;
    attribute->value = take_until(cursor, ',');
    return true;
}

static const char *text_of(objc_property_t property) {
    return property && property->attributes ? property->attributes : "";
}

// Writes a span as a string at the cursor, which moves past it.
static const char *put_string(char **cursor, struct span span) {
    char *string = memcpy(*cursor, span.start, span.length);
    string[span.length] = '\0';
    *cursor += span.length + 1;
    return string;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *outCount) {
    struct attribute attribute;
    size_t count = 0, string_bytes = 0;
    for (const char *cursor = text_of(property); take_attribute(&cursor, &attribute); count++)
        string_bytes += attribute.name.length + attribute.value.length + 2;

    objc_property_attribute_t *list = count ? malloc((count + 1) * sizeof *list + string_bytes) : NULL;
    if (outCount) *outCount = list ? (unsigned)count : 0;
    if (!list) return NULL;

    char *strings = (char *)(list + count + 1);
    objc_property_attribute_t *entry = list;
    for (const char *cursor = text_of(property); take_attribute(&cursor, &attribute); entry++) {
        entry->name = put_string(&strings, attribute.name);
        entry->value = put_string(&strings, attribute.value);
    }
    *entry = (objc_property_attribute_t){NULL, NULL};
    return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *attributeName) {
    if (!attributeName || !*attributeName) return NULL;
    size_t length = strlen(attributeName);
    struct attribute attribute;
    for (const char *cursor = text_of(property); take_attribute(&cursor, &attribute);)
        if (attribute.name.length == length && memcmp(attribute.name.start, attributeName, length) == 0)
            return strndup(attribute.value.start, attribute.value.length);
    return NULL;
}

static bool is_whole(const objc_property_attribute_t *attribute) { return attribute->name && attribute->value; }

static bool needs_quotes(const char *name) { return strlen(name) != 1 || *name == ','; }

char *attributes_encode(const objc_property_attribute_t *attributes, unsigned count) {
    if (!attributes) count = 0;
    size_t size = 1;
    for (unsigned i = 0; i < count; i++)
        if (is_whole(&attributes[i]))
            size += strlen(",\"\"") + strlen(attributes[i].name) + strlen(attributes[i].value);

    char *text = memory_alloc(size, 1), *end = text;
    for (unsigned i = 0; i < count; i++) {
        if (!is_whole(&attributes[i])) continue;
        const char *quote = needs_quotes(attributes[i].name) ? "\"" : "";
        if (end != text) *end++ = ',';
        end = stpcpy(stpcpy(stpcpy(end, quote), attributes[i].name), quote);
        end = stpcpy(end, attributes[i].value);
    }
    return text;
}
