// The text of XML property lists. They are not quite XML: a string keeps its control characters and its line ends as
// they are, which a conforming parser would refuse or change.
#import <Foundation/Foundation.h>

#include "numbers.h"
#include "plist.h"

#include <ctype.h>
#include <errno.h>
#include <time.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

struct reader {
    const char *start, *at, *end;
    NSPropertyListReadOptions options;
};

struct tag {
    char name[16]; // It starts with a slash in a closing tag.
    bool is_empty;
};

static _Noreturn void fail(struct reader *reader, NSString *reason) {
    unsigned long line = 1;
    for (const char *at = reader->start; at < reader->at; at++) line += *at == '\n';
    @throw [NSException exceptionWithName:NSParseErrorException
                                   reason:[NSString stringWithFormat:@"%@, at line %lu", reason, line]
                                 userInfo:nil];
}

static bool take(struct reader *reader, const char *text) {
    size_t length = strlen(text);
    if ((size_t)(reader->end - reader->at) < length || memcmp(reader->at, text, length) != 0) return false;
    reader->at += length;
    return true;
}

// Returns where the text starts.
static const char *skip_past(struct reader *reader, const char *text) {
    const char *found = memmem(reader->at, reader->end - reader->at, text, strlen(text));
    if (!found) fail(reader, [NSString stringWithFormat:@"The text ends before %s", text]);
    reader->at = found + strlen(text);
    return found;
}

static struct tag read_tag(struct reader *reader) {
    for (;;) {
        if (take(reader, "<!--"))
            skip_past(reader, "-->");
        else if (take(reader, "<?"))
            skip_past(reader, "?>");
        else if (take(reader, "<!DOCTYPE"))
            skip_past(reader, ">");
        else if (take(reader, "<"))
            break;
        else if (reader->at == reader->end || !isspace((unsigned char)*reader->at++))
            fail(reader, @"A tag is missing");
    }
    const char *start = reader->at, *end = skip_past(reader, ">");
    struct tag tag = {.is_empty = end[-1] == '/'};
    memcpy(tag.name, start, MIN((size_t)(end - tag.is_empty - start), sizeof tag.name - 1));
    tag.name[strcspn(tag.name, " \t\r\n")] = 0;
    return tag;
}

static bool is(struct tag tag, const char *name) { return !strcmp(tag.name, name); }

static void append_character(NSMutableData *bytes, uint32_t character) {
    uint8_t encoded[4];
    int length = 0;
    U8_APPEND_UNSAFE(encoded, length, character);
    [bytes appendBytes:encoded length:length];
}

static void read_entity(struct reader *reader, NSMutableData *bytes) {
    static const char *const names[] = {"<lt;", ">gt;", "&amp;", "'apos;", "\"quot;"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (take(reader, names[i] + 1)) return [bytes appendBytes:names[i] length:1];
    int radix = take(reader, "#x") ? 16 : take(reader, "#") ? 10 : 0;
    const char *start = reader->at, *semicolon = skip_past(reader, ";");
    char *end;
    uint32_t character = (uint32_t)MIN(strtoul(start, &end, radix), (unsigned long)UINT32_MAX);
    if (!radix || end == start || end != semicolon || character > 0x10FFFF) fail(reader, @"An entity is unknown");
    append_character(bytes, character);
}

// The unit of UTF-16 that a \U and four digits here stand for, or -1.
static long escaped_unit(const char *at, const char *end) {
    char digits[5] = "";
    if (end - at >= 6 && at[0] == '\\' && at[1] == 'U') memcpy(digits, at + 2, 4);
    return strspn(digits, "0123456789ABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

// Base by itself writes such escapes for control characters, surrogates and the two non-characters, and its files must
// still open. Any other backslash is itself.
static void read_backslash(struct reader *reader, NSMutableData *bytes) {
    long unit = escaped_unit(reader->at, reader->end);
    long next = U16_IS_LEAD(unit) ? escaped_unit(reader->at + 6, reader->end) : -1;
    bool is_pair = U16_IS_TRAIL(next), is_single = (unit >= 0 && unit < ' ') || unit >= 0xFFFE;
    append_character(bytes, is_pair ? U16_GET_SUPPLEMENTARY(unit, next) : is_single ? unit : '\\');
    reader->at += is_pair ? 12 : is_single ? 6 : 1;
}

static NSString *read_text(struct reader *reader, struct tag opening) {
    if (opening.is_empty) return @"";
    NSMutableData *bytes = [NSMutableData data];
    for (;;) {
        const char *start = reader->at;
        while (reader->at < reader->end && *reader->at != '<' && *reader->at != '&' && *reader->at != '\\')
            reader->at++;
        [bytes appendBytes:start length:reader->at - start];
        if (reader->at < reader->end && *reader->at == '\\') {
            read_backslash(reader, bytes);
        } else if (take(reader, "&")) {
            read_entity(reader, bytes);
        } else if (take(reader, "<![CDATA[")) {
            start = reader->at;
            [bytes appendBytes:start length:skip_past(reader, "]]>") - start];
        } else if (take(reader, "<!--")) {
            skip_past(reader, "-->");
        } else {
            break;
        }
    }
    struct tag closing = read_tag(reader);
    if (*closing.name != '/' || !is(opening, closing.name + 1))
        fail(reader, [NSString stringWithFormat:@"<%s> is not closed", opening.name]);
    NSString *text = [[[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding] autorelease];
    if (!text) fail(reader, @"The text is not UTF-8");
    return text;
}

static NSNumber *integer_from(const char *text) {
    char *end;
    int radix = strpbrk(text, "xX") ? 16 : 10;
    errno = 0;
    unsigned long long bits =
        *text == '-' ? (unsigned long long)strtoll(text, &end, radix) : strtoull(text, &end, radix);
    if (errno || end == text || *end) return nil;
    return *text == '-' ? @((long long)bits) : @(bits);
}

static NSDate *date_from(NSString *text) {
    struct tm fields = {0};
    const char *end = strptime(text.UTF8String, "%Y-%m-%dT%H:%M:%SZ", &fields);
    return end && !*end ? [NSDate dateWithTimeIntervalSince1970:(double)timegm(&fields)] : [NSDate dateWithString:text];
}

static id leaf_from(struct tag tag, NSString *text) {
    if (is(tag, "string") || is(tag, "key")) return text;
    if (is(tag, "true") || is(tag, "false")) return is(tag, "true") ? @YES : @NO;
    if (is(tag, "data"))
        return [[[NSData alloc] initWithBase64EncodedString:text
                                                    options:NSDataBase64DecodingIgnoreUnknownCharacters] autorelease];
    text = [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
    if (is(tag, "integer")) return integer_from(text.UTF8String);
    if (is(tag, "date")) return date_from(text);
    char *end;
    double real = real_from_text(text.UTF8String, &end);
    return is(tag, "real") && text.length && !*end ? @(real) : nil;
}

static id read_value(struct reader *reader, struct tag tag, int depth) {
    bool is_dictionary = is(tag, "dict");
    if (!is_dictionary && !is(tag, "array")) {
        id leaf = *tag.name == '/' ? nil : leaf_from(tag, read_text(reader, tag));
        if (!leaf) fail(reader, [NSString stringWithFormat:@"<%s> does not give a value", tag.name]);
        bool is_mutable = reader->options == NSPropertyListMutableContainersAndLeaves;
        return is_mutable && (is(tag, "string") || is(tag, "data")) ? [[leaf mutableCopy] autorelease] : leaf;
    }
    if (depth == PLIST_DEPTH_LIMIT) fail(reader, PLIST_TOO_DEEP);
    id container = is_dictionary ? [NSMutableDictionary dictionary] : [NSMutableArray array];
    while (!tag.is_empty) {
        struct tag member = read_tag(reader);
        if (is(member, is_dictionary ? "/dict" : "/array")) break;
        if (is_dictionary) {
            if (!is(member, "key")) fail(reader, @"A value in <dict> has no <key>");
            NSString *key = read_text(reader, member);
            [container setObject:read_value(reader, read_tag(reader), depth + 1) forKey:key];
        } else {
            [container addObject:read_value(reader, member, depth + 1)];
        }
    }
    NSNumber *index = is_dictionary && [container count] == 1 ? [container objectForKey:@"CF$UID"] : nil;
    if ([index isKindOfClass:NSNumber.class]) return [RussetArchiveReference referenceTo:index.unsignedIntValue];
    return reader->options == NSPropertyListImmutable ? [[container copy] autorelease] : container;
}

id plist_read_xml(NSData *data, NSPropertyListReadOptions options) {
    const char *start = data.bytes;
    struct reader reader = {.start = start, .at = start, .end = start + data.length, .options = options};
    struct tag tag = read_tag(&reader);
    if (!is(tag, "plist")) return read_value(&reader, tag, 0);
    id value = read_value(&reader, read_tag(&reader), 0);
    if (!is(read_tag(&reader), "/plist")) fail(&reader, @"<plist> has more than one value");
    return value;
}

void plist_append_xml_text(NSString *string, NSMutableData *output) {
    NSData *data = [string dataUsingEncoding:NSUTF8StringEncoding];
    if (!data) [NSException raise:NSInvalidArgumentException format:@"A string has half of a surrogate pair"];
    const char *plain = data.bytes, *end = plain + data.length;
    for (const char *at = plain; at < end; at++) {
        const char *entity = *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : *at == '&' ? "&amp;" : NULL;
        if (escaped_unit(at, end) >= 0) entity = "&#92;";
        if (!entity) continue;
        [output appendBytes:plain length:at - plain];
        [output appendBytes:entity length:strlen(entity)];
        plain = at + 1;
    }
    [output appendBytes:plain length:end - plain];
}
