// A JSON writer. What it writes reads back as the same values, in the layout that a Mac gives.
#import "json.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

struct writer {
    char *text;
    size_t length, capacity;
    NSJSONWritingOptions options;
    unsigned depth;
    NSString *problem;
    bool is_misuse;
};

static bool refuse(struct writer *writer, bool is_misuse, NSString *problem) {
    writer->is_misuse = is_misuse;
    writer->problem = problem;
    return false;
}

// Gives room for this many more bytes.
static char *reserve(struct writer *writer, size_t size) {
    if (writer->capacity - writer->length < size) {
        writer->capacity = writer->capacity * 2 + size + 256;
        writer->text = NSZoneRealloc(NULL, writer->text, writer->capacity);
    }
    return writer->text + writer->length;
}

static bool append(struct writer *writer, const char *text) {
    size_t length = strlen(text);
    memcpy(reserve(writer, length), text, length);
    writer->length += length;
    return true;
}

static void new_line(struct writer *writer) {
    if (!(writer->options & NSJSONWritingPrettyPrinted)) return;
    append(writer, "\n");
    for (unsigned i = 0; i < writer->depth; i++) append(writer, "  ");
}

static void write_character(struct writer *writer, UChar32 character) {
    static const char meanings[] = "\"\\\b\f\n\r\t/", names[] = "\"\\bfnrt/";
    char *room = reserve(writer, sizeof "\\u0000");
    bool escapes_slash = !(writer->options & NSJSONWritingWithoutEscapingSlashes);
    int length = 0;
    if (character >= ' ' && character != '"' && character != '\\' && (character != '/' || !escapes_slash)) {
        U8_APPEND_UNSAFE(room, length, character);
    } else {
        const char *meaning = memchr(meanings, character, sizeof meanings - 1);
        length = meaning ? sprintf(room, "\\%c", names[meaning - meanings]) : sprintf(room, "\\u%04x", character);
    }
    writer->length += (size_t)length;
}

static bool write_string(struct writer *writer, NSString *string) {
    enum { PIECE = 256 };
    append(writer, "\"");
    for (NSUInteger done = 0, total = string.length; done < total;) {
        unichar units[PIECE];
        NSUInteger count = MIN(total - done, PIECE), i = 0;
        [string getCharacters:units range:NSMakeRange(done, count)];
        if (done + count < total && U16_IS_LEAD(units[count - 1])) count--; // a pair stays in one piece
        while (i < count) {
            UChar32 character;
            U16_NEXT(units, i, count, character);
            if (U_IS_SURROGATE(character)) return refuse(writer, false, @"A string holds half of a surrogate pair.");
            write_character(writer, character);
        }
        done += count;
    }
    return append(writer, "\"");
}

// With the fewest digits, from 15 up, that read back as the same double.
static bool write_double(struct writer *writer, double value) {
    char text[32];
    locale_t outer = uselocale(json_locale());
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    uselocale(outer);
    // Many digits with no point would read back as an integer, which is only near to the double.
    if (fabs(value) >= 0x1p53 && !strpbrk(text, ".e")) strcpy(strchr(text, 0), ".0");
    return append(writer, text);
}

static bool write_number(struct writer *writer, NSNumber *number) {
    if (number == [NSNumber numberWithBool:YES]) return append(writer, "true");
    if (number == [NSNumber numberWithBool:NO]) return append(writer, "false");
    char type = *number.objCType, text[32];
    if (type == 'd' || type == 'f') {
        if (!isfinite(number.doubleValue)) return refuse(writer, true, @"A number is infinite, or not a number.");
        if ([number isKindOfClass:[NSDecimalNumber class]]) return append(writer, number.description.UTF8String);
        return write_double(writer, number.doubleValue);
    }
    if (type == 'Q' || type == 'L')
        snprintf(text, sizeof text, "%llu", number.unsignedLongLongValue);
    else
        snprintf(text, sizeof text, "%lld", number.longLongValue);
    return append(writer, text);
}

static bool write_value(struct writer *writer, id value);

static bool write_pair(struct writer *writer, id key, NSDictionary *dictionary) {
    if (![key isKindOfClass:[NSString class]]) return refuse(writer, true, @"A dictionary's key is not a string.");
    return write_string(writer, key) && append(writer, writer->options & NSJSONWritingPrettyPrinted ? " : " : ":") &&
           write_value(writer, dictionary[key]);
}

// The members are an array's objects, or the keys of `dictionary`.
static bool write_container(struct writer *writer, id<NSFastEnumeration> members, NSDictionary *dictionary) {
    if (writer->depth == JSON_DEEPEST) return refuse(writer, false, @"Nesting deeper than 512.");
    append(writer, dictionary ? "{" : "[");
    writer->depth++;
    bool is_first = true;
    for (id member in members) {
        if (!is_first) append(writer, ",");
        is_first = false;
        new_line(writer);
        if (!(dictionary ? write_pair(writer, member, dictionary) : write_value(writer, member))) return false;
    }
    writer->depth--;
    if (is_first && (writer->options & NSJSONWritingPrettyPrinted)) append(writer, "\n");
    new_line(writer);
    return append(writer, dictionary ? "}" : "]");
}

// A Mac's order: as a person would sort them, with runs of digits taken as numbers.
static NSArray *sorted_keys(NSDictionary *dictionary) {
    return [dictionary.allKeys sortedArrayUsingComparator:^(id a, id b) {
        NSString *left = [a description], *right = [b description];
        return [left compare:right options:NSNumericSearch | NSCaseInsensitiveSearch] ?: [right compare:left];
    }];
}

static bool write_value(struct writer *writer, id value) {
    if ([value isKindOfClass:[NSString class]]) return write_string(writer, value);
    if ([value isKindOfClass:[NSNumber class]]) return write_number(writer, value);
    if ([value isKindOfClass:[NSDictionary class]])
        return write_container(writer, writer->options & NSJSONWritingSortedKeys ? sorted_keys(value) : value, value);
    if ([value isKindOfClass:[NSArray class]]) return write_container(writer, value, nil);
    if (value == [NSNull null]) return append(writer, "null");
    return refuse(writer, true, [NSString stringWithFormat:@"JSON cannot hold %s.", object_getClassName(value)]);
}

NSData *json_write(id object, NSJSONWritingOptions options, NSString **problem, bool *is_misuse) {
    struct writer writer = {.options = options};
    bool may_start = [object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSDictionary class]] ||
                     (options & NSJSONWritingFragmentsAllowed);
    if (may_start ? write_value(&writer, object) : refuse(&writer, true, @"The top is not an array or a dictionary."))
        return [NSData dataWithBytesNoCopy:writer.text length:writer.length];
    NSZoneFree(NULL, writer.text);
    *problem = writer.problem;
    *is_misuse = writer.is_misuse;
    return nil;
}
