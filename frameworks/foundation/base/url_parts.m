// Splitting, joining and resolving URLs, for NSURL and NSURLComponents.
#include "url_parts.h"

// What each part may hold as it is, besides letters and digits.
#define COMMON "-._~!$&'()*+,;="
static const char *const punctuation[URL_PARTS] = {
    [URL_SCHEME] = "+-.", [URL_USER] = COMMON,       [URL_PASSWORD] = COMMON ":", [URL_HOST] = COMMON,
    [URL_PORT] = "",      [URL_PATH] = COMMON ":@/", [URL_QUERY] = COMMON ":@/?", [URL_FRAGMENT] = COMMON ":@/?",
};

static bool is_in(char c, const char *set) { return c && strchr(set, c); }
static bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
static bool is_plain(char c, url_part part) { return is_letter(c) || isdigit(c) || is_in(c, punctuation[part]); }
static bool is_escape(const char *c, const char *end) {
    return end - c > 2 && *c == '%' && isxdigit(c[1]) && isxdigit(c[2]);
}

static bool is_valid(const char *text, size_t length, url_part part) {
    const char *end = text + length;
    // Brackets are common in queries, though the RFC keeps them for IPv6 addresses.
    const char *tolerated = part >= URL_PATH ? "[]" : "";
    if (part == URL_SCHEME && (!length || !is_letter(*text))) return false;
    if (part == URL_HOST && length > 1 && *text == '[' && end[-1] == ']') text++, end--, tolerated = ":";
    for (const char *c = text; c < end; c++) {
        if (part == URL_PORT ? isdigit(*c) : is_plain(*c, part) || is_in(*c, tolerated)) continue;
        if (part == URL_SCHEME || part == URL_PORT || !is_escape(c, end)) return false;
    }
    return true;
}

// Its length is the string's only if that is ASCII with no zero in it, as a URL must be.
static const char *text_of(NSString *string) {
    const char *text = string.UTF8String;
    return text && strlen(text) == string.length ? text : NULL;
}

bool url_part_is_valid(NSString *string, url_part part) {
    const char *text = text_of(string);
    return text && is_valid(text, string.length, part);
}

static NSRange between(const char *text, const char *start, const char *end) {
    return NSMakeRange(start - text, end - start);
}

static void locate_authority(const char *text, const char *start, const char *end, NSRange *ranges) {
    const char *at = memrchr(start, '@', end - start);
    if (at) {
        const char *colon = memchr(start, ':', at - start);
        ranges[URL_USER] = between(text, start, colon ?: at);
        if (colon) ranges[URL_PASSWORD] = between(text, colon + 1, at);
        start = at + 1;
    }
    const char *after_address = *start == '[' ? memchr(start, ']', end - start) ?: start : start;
    const char *colon = memchr(after_address, ':', end - after_address);
    ranges[URL_HOST] = between(text, start, colon ?: end);
    if (colon) ranges[URL_PORT] = between(text, colon + 1, end);
}

static void locate(const char *text, NSRange *ranges) {
    for (int part = 0; part < URL_PARTS; part++) ranges[part] = NSMakeRange(NSNotFound, 0);
    const char *start = text, *end = text + strcspn(text, ":/?#");
    if (*end == ':' && is_valid(text, end - text, URL_SCHEME)) {
        ranges[URL_SCHEME] = between(text, text, end);
        start = end + 1;
    }
    if (start[0] == '/' && start[1] == '/') {
        end = start + 2 + strcspn(start + 2, "/?#");
        locate_authority(text, start + 2, end, ranges);
        start = end;
    }
    end = start + strcspn(start, "?#");
    ranges[URL_PATH] = between(text, start, end);
    if (*end == '?') {
        start = end + 1;
        end = strchrnul(start, '#');
        ranges[URL_QUERY] = between(text, start, end);
    }
    if (*end == '#') ranges[URL_FRAGMENT] = between(text, end + 1, strchr(end, 0));
}

bool url_locate(NSString *string, struct url_ranges *ranges) {
    const char *text = text_of(string);
    if (!text) return false;
    locate(text, ranges->of);
    for (int part = 0; part < URL_PARTS; part++) {
        NSRange range = ranges->of[part];
        if (range.location != NSNotFound && !is_valid(text + range.location, range.length, part)) return false;
    }
    return true;
}

struct url_parts url_split(NSString *string, const struct url_ranges *ranges) {
    struct url_parts parts;
    for (int part = 0; part < URL_PARTS; part++) parts.of[part] = url_cut(string, ranges, part);
    return parts;
}

NSString *url_join(const struct url_parts *parts) {
    NSString *const *of = parts->of;
    NSMutableString *string = [NSMutableString string];
    if (of[URL_SCHEME]) [string appendFormat:@"%@:", of[URL_SCHEME]];
    // A path that starts with two slashes would be read as a host.
    if (of[URL_USER] || of[URL_PASSWORD] || of[URL_HOST] || of[URL_PORT] || [of[URL_PATH] hasPrefix:@"//"])
        [string appendString:@"//"];
    if (of[URL_USER]) [string appendString:of[URL_USER]];
    if (of[URL_PASSWORD]) [string appendFormat:@":%@", of[URL_PASSWORD]];
    if (of[URL_USER] || of[URL_PASSWORD]) [string appendString:@"@"];
    if (of[URL_HOST]) [string appendString:of[URL_HOST]];
    if (of[URL_PORT]) [string appendFormat:@":%@", of[URL_PORT]];
    if (of[URL_PATH]) [string appendString:of[URL_PATH]];
    if (of[URL_QUERY]) [string appendFormat:@"?%@", of[URL_QUERY]];
    if (of[URL_FRAGMENT]) [string appendFormat:@"#%@", of[URL_FRAGMENT]];
    return [[string copy] autorelease];
}

NSString *url_remove_dot_segments(NSString *path) {
    NSArray *segments = [path componentsSeparatedByString:@"/"];
    NSMutableArray *kept = [NSMutableArray array];
    NSUInteger root = [path hasPrefix:@"/"] ? 1 : 0;
    bool is_dots = false;
    for (NSString *segment in segments) {
        is_dots = [segment isEqual:@"."] || [segment isEqual:@".."];
        if (!is_dots)
            [kept addObject:segment];
        else if (segment.length == 2 && kept.count > root)
            [kept removeLastObject];
    }
    if (is_dots) [kept addObject:@""];
    return [kept componentsJoinedByString:@"/"];
}

struct url_parts url_resolve(struct url_parts reference, const struct url_parts *base) {
    NSString **of = reference.of, *path = of[URL_PATH], *base_path = base->of[URL_PATH];
    of[URL_SCHEME] = base->of[URL_SCHEME];
    if (of[URL_HOST]) return reference;
    for (int part = URL_USER; part <= URL_PORT; part++) of[part] = base->of[part];
    if (!path.length) {
        of[URL_PATH] = base_path;
        of[URL_QUERY] = of[URL_QUERY] ?: base->of[URL_QUERY];
        return reference;
    }
    if (![path hasPrefix:@"/"]) {
        NSRange slash = [base_path rangeOfString:@"/" options:NSBackwardsSearch];
        NSString *folder = slash.length ? [base_path substringToIndex:NSMaxRange(slash)] : of[URL_HOST] ? @"/" : @"";
        path = [folder stringByAppendingString:path];
    }
    of[URL_PATH] = url_remove_dot_segments(path);
    return reference;
}

static NSString *encode(const char *text, size_t length, url_part part, const char *also, bool keeps_escapes) {
    NSMutableData *room = [NSMutableData dataWithLength:3 * length + 1];
    char *out = room.mutableBytes;
    for (const char *c = text, *end = text + length; c < end; c++) {
        if ((is_plain(*c, part) && !is_in(*c, also)) || (keeps_escapes && is_escape(c, end)))
            *out++ = *c;
        else
            out += snprintf(out, 4, "%%%02X", (uint8_t)*c);
    }
    return @((const char *)room.bytes);
}

NSString *url_encode(NSString *text, url_part part, const char *also) {
    NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
    if (!data) return nil;
    return data.length ? encode(data.bytes, data.length, part, also, false) : @"";
}

NSString *url_encode_invalid(NSString *string) {
    const char *text = string.UTF8String;
    if (!text || strlen(text) != [string lengthOfBytesUsingEncoding:NSUTF8StringEncoding]) return nil;
    NSRange ranges[URL_PARTS];
    locate(text, ranges);
    struct url_parts parts = {0};
    for (int part = 0; part < URL_PARTS; part++) {
        if (ranges[part].location == NSNotFound) continue;
        const char *start = text + ranges[part].location;
        size_t length = ranges[part].length;
        parts.of[part] = part == URL_HOST ? [[[NSString alloc] initWithBytes:start
                                                                      length:length
                                                                    encoding:NSUTF8StringEncoding] autorelease]
                                          : encode(start, length, part, "", true);
    }
    return url_join(&parts);
}
