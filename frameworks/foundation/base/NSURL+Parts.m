// Parsing a URL and giving out its parts. Base takes a query that follows the host for part of the host, lends a base
// URL's query to every relative one, and leaves ".." in an absolute string.
#define EXPOSE_NSURL_IVARS 1
#include "url_parts.h"

// What a URL's _data points to. Base's -dealloc releases the first field and frees the rest.
struct parsed {
    NSString *absolute;
    struct url_ranges ranges; // In the absolute string
};

static NSString *without_final_slashes(NSString *path) {
    NSUInteger length = path.length;
    while (length > 1 && [path characterAtIndex:length - 1] == '/') length--;
    return [path substringToIndex:length];
}

@implementation NSURL (RussetParts)

static NSString *part_of(NSURL *url, url_part part) {
    struct parsed *parsed = url->_data;
    return parsed ? url_cut(parsed->absolute, &parsed->ranges, part) : nil;
}

// A URL such as mailto:someone has no path.
static NSString *encoded_path(NSURL *url) {
    NSString *path = part_of(url, URL_PATH);
    return part_of(url, URL_SCHEME) && !part_of(url, URL_HOST) && ![path hasPrefix:@"/"] ? nil : path;
}

+ (instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    return [[[self alloc] initWithString:string encodingInvalidCharacters:encodes] autorelease];
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    return [self initWithString:encodes ? url_encode_invalid(string) : string];
}

+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
    return [[[self alloc] initWithDataRepresentation:data relativeToURL:base] autorelease];
}

+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
    return [self URLWithDataRepresentation:data relativeToURL:base].absoluteURL;
}

- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
    NSString *string = [[[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] autorelease];
    return [self initWithString:url_encode_invalid(string) relativeToURL:base];
}

- (NSData *)dataRepresentation {
    return [self.relativeString dataUsingEncoding:NSUTF8StringEncoding];
}

- (id)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
    if ((string && ![string isKindOfClass:[NSString class]]) || (base && ![base isKindOfClass:[NSURL class]])) {
        [self release];
        [NSException raise:NSInvalidArgumentException
                    format:@"a URL needs a string and a base URL, not %@ and %@", [string class], [base class]];
    }
    @autoreleasepool {
        struct url_ranges ranges;
        if (!url_locate(string, &ranges)) return [self release], nil;
        NSString *absolute = _urlString = [string copy];
        if (base && base->_data && ranges.of[URL_SCHEME].location == NSNotFound) {
            _baseURL = [base.absoluteURL retain];
            struct parsed *of_base = _baseURL->_data;
            struct url_parts base_parts = url_split(of_base->absolute, &of_base->ranges);
            struct url_parts resolved = url_resolve(url_split(string, &ranges), &base_parts);
            absolute = url_join(&resolved);
            if (!url_locate(absolute, &ranges)) return [self release], nil;
        }
        _data = NSZoneMalloc(self.zone, sizeof(struct parsed));
        *(struct parsed *)_data = (struct parsed){[absolute retain], ranges};
        return self;
    }
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSURL class]] && [_urlString isEqual:[other relativeString]] &&
           (_baseURL == [other baseURL] || [_baseURL isEqual:[other baseURL]]);
}

- (NSString *)absoluteString {
    return _data ? ((struct parsed *)_data)->absolute : nil;
}

- (NSString *)scheme {
    return part_of(self, URL_SCHEME);
}

- (BOOL)isFileURL {
    return [self.scheme.lowercaseString isEqual:@"file"];
}

- (NSString *)user {
    return part_of(self, URL_USER).stringByRemovingPercentEncoding;
}

- (NSString *)password {
    return part_of(self, URL_PASSWORD).stringByRemovingPercentEncoding;
}

- (NSString *)host {
    NSString *host = part_of(self, URL_HOST);
    if ([host hasPrefix:@"["]) host = [host substringWithRange:NSMakeRange(1, host.length - 2)];
    return host.length ? host.stringByRemovingPercentEncoding : nil;
}

- (NSNumber *)port {
    NSString *port = part_of(self, URL_PORT);
    return port.length ? @(port.integerValue) : nil;
}

- (NSString *)path {
    return without_final_slashes(encoded_path(self)).stringByRemovingPercentEncoding;
}

- (NSString *)relativePath {
    struct url_ranges ranges;
    if (!_baseURL || !url_locate(_urlString, &ranges)) return self.path;
    return without_final_slashes(url_cut(_urlString, &ranges, URL_PATH)).stringByRemovingPercentEncoding;
}

// Parameters count as part of the path.
- (NSString *)parameterString {
    return nil;
}

- (NSString *)query {
    return part_of(self, URL_QUERY);
}

- (NSString *)fragment {
    return part_of(self, URL_FRAGMENT);
}

- (NSString *)resourceSpecifier {
    NSString *scheme = _baseURL ? nil : self.scheme;
    NSString *rest = [_urlString substringFromIndex:scheme ? scheme.length + 1 : 0];
    return [rest hasPrefix:@"///"] ? [rest substringFromIndex:2] : rest;
}

// Base's loaders use these two, which keep a final slash.
- (NSString *)pathWithEscapes {
    NSString *path = encoded_path(self);
    return path.length ? path : nil;
}

- (NSString *)fullPath {
    return [self pathWithEscapes].stringByRemovingPercentEncoding;
}

@end

@implementation NSURLQueryItem (RussetEquality)

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSURLQueryItem class]]) return NO;
    NSURLQueryItem *item = other;
    return [self.name isEqual:item.name] && (self.value == item.value || [self.value isEqual:item.value]);
}

- (NSUInteger)hash {
    return self.name.hash ^ self.value.hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@ %p> {name = %@, value = %@}", self.class, self, self.name, self.value];
}

@end
