// The parts of a URL, as RFC 3986 has them. Here they are always percent-encoded.
#pragma once

#import <Foundation/Foundation.h>

#pragma GCC visibility push(hidden)

typedef enum { URL_SCHEME, URL_USER, URL_PASSWORD, URL_HOST, URL_PORT, URL_PATH, URL_QUERY, URL_FRAGMENT } url_part;
enum { URL_PARTS = URL_FRAGMENT + 1 };

// Where each part lies, without its delimiters. One that is absent is at NSNotFound. There is always a path, and there
// is a host whenever there is a "//"; both may be empty.
struct url_ranges {
    NSRange of[URL_PARTS];
};

// A part that is absent is nil.
struct url_parts {
    NSString *of[URL_PARTS];
};

// Finds the parts, and says whether each is valid.
bool url_locate(NSString *string, struct url_ranges *ranges);

static inline NSString *url_cut(NSString *string, const struct url_ranges *ranges, url_part part) {
    return ranges->of[part].location == NSNotFound ? nil : [string substringWithRange:ranges->of[part]];
}

struct url_parts url_split(NSString *string, const struct url_ranges *ranges);
NSString *url_join(const struct url_parts *parts);

// What a reference with no scheme means, in a document whose URL is `base`.
struct url_parts url_resolve(struct url_parts reference, const struct url_parts *base);

NSString *url_remove_dot_segments(NSString *path);

bool url_part_is_valid(NSString *text, url_part part);

// Percent-encodes what the part cannot hold, and the characters in `also`. Nil for nil.
NSString *url_encode(NSString *text, url_part part, const char *also);

// Percent-encodes what a whole URL cannot hold, and keeps its delimiters and valid escapes.
NSString *url_encode_invalid(NSString *string);

#pragma GCC visibility pop
