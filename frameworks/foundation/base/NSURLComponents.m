// A URL's parts, which can be changed. They are kept percent-encoded, because Base's decoded ones lose what was
// escaped.
#include "url_parts.h"

@implementation NSURLComponents {
    struct url_parts _parts;
}

static void store(NSURLComponents *self, url_part part, NSString *text) {
    if (text && !url_part_is_valid(text, part))
        [NSException raise:NSInvalidArgumentException
                    format:@"'%@' has characters that this part of a URL cannot hold", text];
    NSString *old = self->_parts.of[part];
    self->_parts.of[part] = [text ?: part == URL_PATH ? @"" : nil copy];
    [old release];
}

static NSString *stored(NSURLComponents *self, url_part part) { return [[self->_parts.of[part] retain] autorelease]; }

static bool store_all(NSURLComponents *self, NSString *string) {
    struct url_ranges ranges;
    if (!url_locate(string, &ranges)) return false;
    for (int part = 0; part < URL_PARTS; part++) store(self, part, url_cut(string, &ranges, part));
    return true;
}

static NSRange range_of(NSURLComponents *self, url_part part) {
    struct url_ranges ranges;
    return url_locate(self.string, &ranges) ? ranges.of[part] : NSMakeRange(NSNotFound, 0);
}

+ (instancetype)componentsWithString:(NSString *)string {
    return [[[self alloc] initWithString:string] autorelease];
}

+ (instancetype)componentsWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    return [self componentsWithString:encodes ? url_encode_invalid(string) : string];
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
    return [[[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves] autorelease];
}

- (instancetype)init {
    return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
    if ((self = [super init]) && !store_all(self, string)) return [self release], nil;
    return self;
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
    return [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

- (void)dealloc {
    for (int part = 0; part < URL_PARTS; part++) [_parts.of[part] release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSURLComponents *copy = [[self.class allocWithZone:zone] init];
    for (int part = 0; part < URL_PARTS; part++) store(copy, part, _parts.of[part]);
    return copy;
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSURLComponents class]]) return NO;
    for (int part = 0; part < URL_PARTS; part++) {
        NSString *theirs = stored(other, part);
        if (theirs != _parts.of[part] && ![theirs isEqual:_parts.of[part]]) return NO;
    }
    return YES;
}

- (NSUInteger)hash {
    return url_join(&_parts).hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@ %p> %@", self.class, self, url_join(&_parts)];
}

// Nil if the path would be read as part of the host, or as a host.
- (NSString *)string {
    NSString *const *of = _parts.of, *path = of[URL_PATH];
    bool has_authority = of[URL_USER] || of[URL_PASSWORD] || of[URL_HOST] || of[URL_PORT];
    if (has_authority ? path.length && ![path hasPrefix:@"/"] : [path hasPrefix:@"//"]) return nil;
    struct url_parts parts = _parts;
    // At the start of a URL, a colon would end a scheme.
    NSRange first = NSMakeRange(0, has_authority || of[URL_SCHEME] ? 0 : strcspn(path.UTF8String, "/"));
    parts.of[URL_PATH] = [path stringByReplacingOccurrencesOfString:@":" withString:@"%3A" options:0 range:first];
    return url_join(&parts);
}

- (NSURL *)URL {
    return [self URLRelativeToURL:nil];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base {
    return [NSURL URLWithString:self.string relativeToURL:base];
}

// Base declares these two.
- (void)setString:(NSString *)string {
    if (!store_all(self, string)) store_all(self, @"");
}

- (void)setURL:(NSURL *)url {
    [self setString:url.absoluteString];
}

// clang-format off
#define RANGE(Name, part) - (NSRange)rangeOf##Name { return range_of(self, part); }
#define ENCODED(name, Name, part) \
    RANGE(Name, part) \
    - (NSString *)name { return stored(self, part).stringByRemovingPercentEncoding; } \
    - (NSString *)percentEncoded##Name { return stored(self, part); } \
    - (void)setPercentEncoded##Name:(NSString *)text { store(self, part, text); }
#define PART(name, Name, part, also) \
    ENCODED(name, Name, part) \
    - (void)set##Name:(NSString *)text { store(self, part, url_encode(text, part, also)); }

RANGE(Scheme, URL_SCHEME)
PART(user, User, URL_USER, "")
PART(password, Password, URL_PASSWORD, ":")
ENCODED(host, Host, URL_HOST)
RANGE(Port, URL_PORT)
PART(path, Path, URL_PATH, "")
PART(query, Query, URL_QUERY, "")
PART(fragment, Fragment, URL_FRAGMENT, "")

- (NSString *)scheme {
    return stored(self, URL_SCHEME);
}
// clang-format on

- (void)setScheme:(NSString *)scheme {
    store(self, URL_SCHEME, scheme);
}

// An IPv6 address keeps its brackets and colons.
- (void)setHost:(NSString *)host {
    bool is_address = [host hasPrefix:@"["] && url_part_is_valid(host, URL_HOST);
    store(self, URL_HOST, is_address ? host : url_encode(host, URL_HOST, ""));
}

- (NSNumber *)port {
    NSString *port = stored(self, URL_PORT);
    return port.length ? @(port.integerValue) : nil;
}

- (void)setPort:(NSNumber *)port {
    store(self, URL_PORT, port ? @(port.integerValue).stringValue : nil);
}

static NSArray *items_of(NSString *query, bool decodes) {
    if (!query.length) return query ? @[] : nil;
    NSMutableArray *items = [NSMutableArray array];
    for (NSString *pair in [query componentsSeparatedByString:@"&"]) {
        NSRange sign = [pair rangeOfString:@"="];
        NSString *name = sign.length ? [pair substringToIndex:sign.location] : pair;
        NSString *value = sign.length ? [pair substringFromIndex:NSMaxRange(sign)] : nil;
        [items addObject:[NSURLQueryItem queryItemWithName:decodes ? name.stringByRemovingPercentEncoding : name
                                                     value:decodes ? value.stringByRemovingPercentEncoding : value]];
    }
    return items;
}

static NSString *query_of(NSArray *items, bool encodes) {
    NSMutableArray *pairs = items ? [NSMutableArray array] : nil;
    for (NSURLQueryItem *item in items) {
        NSString *name = encodes ? url_encode(item.name, URL_QUERY, "&=") ?: @"" : item.name;
        NSString *value = encodes ? url_encode(item.value, URL_QUERY, "&=") : item.value;
        [pairs addObject:value ? [NSString stringWithFormat:@"%@=%@", name, value] : name];
    }
    return [pairs componentsJoinedByString:@"&"];
}

- (NSArray *)queryItems {
    return items_of(stored(self, URL_QUERY), true);
}

- (NSArray *)percentEncodedQueryItems {
    return items_of(stored(self, URL_QUERY), false);
}

- (void)setQueryItems:(NSArray *)items {
    store(self, URL_QUERY, query_of(items, true));
}

- (void)setPercentEncodedQueryItems:(NSArray *)items {
    store(self, URL_QUERY, query_of(items, false));
}

@end
