// A JSON parser. As on a Mac it is strict, but for a comma after the last member.
#import "dictionaries.h"
#import "json.h"

#include <errno.h>
#include <unicode/utf8.h>

struct reader {
    const uint8_t *start, *at, *end;
    NSJSONReadingOptions options;
    unsigned depth;
    const char *problem;
    id *stack; // the members of every container that is still open, owned
    size_t count, capacity;
};

static id refuse(struct reader *reader, const char *problem) {
    reader->problem = reader->at == reader->end ? "The text ends too soon" : problem;
    return nil;
}

// Skips white space, and gives the next byte or 0.
static uint8_t peek(struct reader *reader) {
    for (; reader->at < reader->end; reader->at++)
        if (*reader->at != ' ' && *reader->at != '\n' && *reader->at != '\r' && *reader->at != '\t') return *reader->at;
    return 0;
}

static bool take(struct reader *reader, const char *text) {
    size_t length = strlen(text);
    if ((size_t)(reader->end - reader->at) < length || memcmp(reader->at, text, length) != 0) return false;
    reader->at += length;
    return true;
}

// Strings

static long take_code_unit(struct reader *reader) {
    if (reader->end - reader->at < 4) return -1;
    char digits[5] = {0};
    memcpy(digits, reader->at, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4) return -1;
    reader->at += 4;
    return strtol(digits, NULL, 16);
}

// Reads what follows a backslash. It gives -1 for a bad escape, and for half of a surrogate pair.
static long take_escape(struct reader *reader) {
    static const char names[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *name = memchr(names, *reader->at, sizeof names - 1);
    if (name) return reader->at++, meanings[name - names];
    long high = take(reader, "u") ? take_code_unit(reader) : -1;
    if (high < 0xD800 || high > 0xDFFF) return high;
    long low = high < 0xDC00 && take(reader, "\\u") ? take_code_unit(reader) : -1;
    return low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : -1;
}

// Base's decoders drop a leading U+FEFF, which inside a JSON string is a character like any other.
static NSString *string_of(const uint8_t *bytes, size_t length) {
    if (length < 3 || memcmp(bytes, "\xEF\xBB\xBF", 3) != 0)
        return [[NSString alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding];
    NSMutableData *shielded = [NSMutableData dataWithBytes:" " length:1];
    [shielded appendBytes:bytes length:length];
    NSString *longer = [string_of(shielded.bytes, shielded.length) autorelease];
    return [[longer substringFromIndex:1] retain];
}

// No escape is shorter than the UTF-8 that it stands for, so `text` has room.
static NSString *read_escaped_string(struct reader *reader, const uint8_t *closing_quote) {
    uint8_t *text = NSZoneMalloc(NULL, (size_t)(closing_quote - reader->at));
    int32_t length = 0;
    long character = 0;
    while (character >= 0 && reader->at < closing_quote) {
        uint8_t byte = *reader->at++;
        if (byte != '\\')
            text[length++] = byte;
        else if ((character = take_escape(reader)) >= 0)
            U8_APPEND_UNSAFE(text, length, character);
    }
    NSString *string = character < 0 ? refuse(reader, "A bad escape") : string_of(text, (size_t)length);
    NSZoneFree(NULL, text);
    return string;
}

static id read_string(struct reader *reader) {
    const uint8_t *first = ++reader->at, *last = first;
    bool has_escapes = false;
    for (; last < reader->end && *last != '"' && *last >= ' '; last++)
        if (*last == '\\' && last + 1 < reader->end) has_escapes = true, last++;
    if (last == reader->end || *last != '"')
        return reader->at = last, refuse(reader, "A control character in a string");
    if (last - first > INT32_MAX) return refuse(reader, "A string of more than 2 GiB");
    NSString *string = has_escapes ? read_escaped_string(reader, last) : string_of(first, (size_t)(last - first));
    if (!string) return reader->problem ? nil : refuse(reader, "A string that is not Unicode");
    reader->at = last + 1;
    return string;
}

// Numbers

static bool take_digits(struct reader *reader) {
    const uint8_t *first = reader->at;
    while (reader->at < reader->end && *reader->at >= '0' && *reader->at <= '9') reader->at++;
    return reader->at > first;
}

static id number_of(struct reader *reader, const char *text, bool is_whole) {
    if (is_whole && strcmp(text, "-0") != 0) {
        errno = 0;
        long long value = strtoll(text, NULL, 10);
        if (errno == 0) return [[NSNumber alloc] initWithLongLong:value];
        errno = 0;
        unsigned long long large = strtoull(text, NULL, 10);
        if (errno == 0 && *text != '-') return [[NSNumber alloc] initWithUnsignedLongLong:large];
        if (strlen(text) <= NSDecimalMaxDigit) return [[NSDecimalNumber alloc] initWithString:@(text)];
    }
    double value = strtod_l(text, NULL, json_locale());
    return isinf(value) ? refuse(reader, "A number that is too large") : [[NSNumber alloc] initWithDouble:value];
}

static id read_number(struct reader *reader) {
    const uint8_t *first = reader->at;
    take(reader, "-");
    if (!take(reader, "0") && !take_digits(reader)) return refuse(reader, "No value");
    const uint8_t *end_of_whole = reader->at;
    if (take(reader, ".") && !take_digits(reader)) return refuse(reader, "No digit after a point");
    if (take(reader, "e") || take(reader, "E")) {
        if (!take(reader, "+")) take(reader, "-");
        if (!take_digits(reader)) return refuse(reader, "No digit in an exponent");
    }
    // The data need not end in a NUL, so the C library gets a copy.
    size_t length = (size_t)(reader->at - first);
    char room[64], *text = length < sizeof room ? room : NSZoneMalloc(NULL, length + 1);
    *(char *)mempcpy(text, first, length) = 0;
    id number = number_of(reader, text, reader->at == end_of_whole);
    if (text != room) NSZoneFree(NULL, text);
    return number;
}

// Containers

static id read_value(struct reader *reader);

static bool push(struct reader *reader, id member) {
    if (!member) return false;
    if (reader->count == reader->capacity) {
        reader->capacity = reader->capacity * 2 + 64;
        reader->stack = NSZoneRealloc(NULL, reader->stack, reader->capacity * sizeof(id));
    }
    reader->stack[reader->count++] = member;
    return true;
}

static bool push_key(struct reader *reader) {
    if (peek(reader) != '"') return refuse(reader, "No key"), false;
    if (!push(reader, read_string(reader))) return false;
    if (peek(reader) != ':') return refuse(reader, "No colon after a key"), false;
    return reader->at++, true;
}

static bool push_members(struct reader *reader, uint8_t closer) {
    while (peek(reader) != closer) {
        if ((closer == '}' && !push_key(reader)) || !push(reader, read_value(reader))) return false;
        if (peek(reader) == ',')
            reader->at++;
        else if (peek(reader) != closer)
            return refuse(reader, "No comma between members"), false;
    }
    return reader->at++, true;
}

// The members are keys and values in turn.
static id dictionary_of(id *members, size_t count, bool is_mutable) {
    id room[32], *keys = count <= 32 ? room : NSZoneMalloc(NULL, count * sizeof(id)), *values = keys + count / 2;
    for (size_t i = 0; i < count / 2; i++) keys[i] = members[2 * i], values[i] = members[2 * i + 1];
    id dictionary = is_mutable ? [[NSMutableDictionary alloc] initWithObjects:values forKeys:keys count:count / 2]
                               : dictionary_create(values, keys, count / 2);
    if (keys != room) NSZoneFree(NULL, keys);
    return dictionary;
}

static id read_container(struct reader *reader, uint8_t closer) {
    if (reader->depth == JSON_DEEPEST) return refuse(reader, "Nesting deeper than 512");
    reader->depth++, reader->at++;
    size_t first = reader->count;
    bool is_mutable = reader->options & NSJSONReadingMutableContainers;
    id container = nil;
    if (push_members(reader, closer)) {
        size_t count = reader->count - first;
        id *members = count ? reader->stack + first : NULL;
        if (closer == '}')
            container = dictionary_of(members, count, is_mutable);
        else
            container = [(is_mutable ? [NSMutableArray alloc] : [NSArray alloc]) initWithObjects:members count:count];
    }
    while (reader->count > first) [reader->stack[--reader->count] release];
    reader->depth--;
    return container;
}

static id read_value(struct reader *reader) {
    switch (peek(reader)) {
    case '{': return read_container(reader, '}');
    case '[': return read_container(reader, ']');
    case '"':
        if (!(reader->options & NSJSONReadingMutableLeaves)) return read_string(reader);
        return [[read_string(reader) autorelease] mutableCopy];
    case 't': return take(reader, "true") ? [@YES retain] : refuse(reader, "No value");
    case 'f': return take(reader, "false") ? [@NO retain] : refuse(reader, "No value");
    case 'n': return take(reader, "null") ? [[NSNull null] retain] : refuse(reader, "No value");
    default: return read_number(reader);
    }
}

static NSString *describe_problem(const struct reader *reader) {
    size_t line = 1, column = 1;
    for (const uint8_t *at = reader->start; at < reader->at; at++) {
        if (*at == '\n') line++, column = 0;
        column += !U8_IS_TRAIL(*at);
    }
    return [NSString stringWithFormat:@"%s, at line %zu, column %zu.", reader->problem, line, column];
}

id json_read(const uint8_t *bytes, size_t length, NSJSONReadingOptions options, NSString **problem) {
    struct reader reader = {.start = bytes, .at = bytes, .end = bytes + length, .options = options};
    take(&reader, "\xEF\xBB\xBF");
    bool may_start = peek(&reader) == '{' || peek(&reader) == '[' || (options & NSJSONReadingFragmentsAllowed);
    id value = may_start ? read_value(&reader) : refuse(&reader, "No array or object, and fragments are not allowed");
    NSZoneFree(NULL, reader.stack);
    peek(&reader);
    if (value && reader.at < reader.end) {
        [value release];
        value = refuse(&reader, "More text after the value");
    }
    if (!value) *problem = describe_problem(&reader);
    return value;
}
