// What a response makes of its headers and status. Base drops a file name's extension, and has no words for a status.
#import <Foundation/Foundation.h>

@interface NSURLResponse (BasePrivate)
- (NSString *)_valueForHTTPHeaderField:(NSString *)field;
@end

// Reads up to the next semicolon that is not in quotes.
static NSString *scan_value(NSScanner *scanner) {
    NSString *piece = nil;
    [scanner scanCharactersFromSet:NSCharacterSet.whitespaceCharacterSet intoString:NULL];
    NSMutableString *quoted = [scanner scanString:@"\"" intoString:NULL] ? [NSMutableString string] : nil;
    NSCharacterSet *special = [NSCharacterSet characterSetWithCharactersInString:@"\"\\"];
    while (quoted && !scanner.atEnd && ![scanner scanString:@"\"" intoString:NULL]) {
        if ([scanner scanUpToCharactersFromSet:special intoString:&piece]) [quoted appendString:piece];
        if ([scanner scanString:@"\\" intoString:NULL] && !scanner.atEnd)
            [quoted appendString:[scanner.string substringWithRange:NSMakeRange(scanner.scanLocation++, 1)]];
    }
    bool found = [scanner scanUpToString:@";" intoString:&piece];
    return quoted ?: found ? [piece stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet] : nil;
}

// The first parameter of this name in a header such as `text/html; charset=utf-8`, or for nil what comes before them.
NSString *remedy_header_parameter(NSString *header, NSString *name) {
    if (!header) return nil;
    NSScanner *scanner = [NSScanner scannerWithString:header];
    scanner.charactersToBeSkipped = nil;
    NSString *first = scan_value(scanner);
    if (!name) return first;
    NSCharacterSet *ends = [NSCharacterSet characterSetWithCharactersInString:@"=;"];
    while ([scanner scanString:@";" intoString:NULL]) {
        NSString *key = nil;
        [scanner scanUpToCharactersFromSet:ends intoString:&key];
        NSString *value = [scanner scanString:@"=" intoString:NULL] ? scan_value(scanner) : nil;
        key = [key stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
        if ([key.lowercaseString isEqual:name]) return value;
    }
    return nil;
}

// The usual extension comes first.
static NSArray *extensions_for(NSString *type) {
    return type ? @{
        @"text/plain" : @[ @"txt", @"text" ],
        @"text/html" : @[ @"html", @"htm" ],
        @"text/css" : @[ @"css" ],
        @"text/csv" : @[ @"csv" ],
        @"text/xml" : @[ @"xml" ],
        @"text/javascript" : @[ @"js" ],
        @"application/xml" : @[ @"xml" ],
        @"application/json" : @[ @"json" ],
        @"application/pdf" : @[ @"pdf" ],
        @"application/zip" : @[ @"zip" ],
        @"image/png" : @[ @"png" ],
        @"image/jpeg" : @[ @"jpeg", @"jpg" ],
        @"image/gif" : @[ @"gif" ],
        @"image/svg+xml" : @[ @"svg" ],
        @"audio/mpeg" : @[ @"mp3" ],
        @"video/mp4" : @[ @"mp4" ],
    }[type.lowercaseString]
                : nil;
}

@implementation NSURLResponse (RussetHeaders)

- (NSString *)suggestedFilename {
    NSString *disposition = [self _valueForHTTPHeaderField:@"Content-Disposition"];
    // This form is charset'language'name, with the name percent-encoded.
    NSString *extended =
        [remedy_header_parameter(disposition, @"filename*") componentsSeparatedByString:@"'"].lastObject;
    NSString *name = extended.stringByRemovingPercentEncoding ?: remedy_header_parameter(disposition, @"filename");
    if (name.length) return [name stringByReplacingOccurrencesOfString:@"/" withString:@"_"];

    name = self.URL.lastPathComponent;
    if (!name.length || [name isEqual:@"/"]) return @"Unknown";
    NSArray *extensions = extensions_for(self.MIMEType);
    if (!extensions || [extensions containsObject:name.pathExtension.lowercaseString]) return name;
    return [name stringByAppendingFormat:@".%@", extensions[0]];
}

@end

@implementation NSHTTPURLResponse (RussetHeaders)

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
    return [self _valueForHTTPHeaderField:field];
}

+ (NSString *)localizedStringForStatusCode:(NSInteger)code {
    static const char *const words[][18] = {
        {"continue", "switching protocols"},
        {"no error", "created", "accepted", "non-authoritative information", "no content", "reset content",
         "partial content"},
        {"multiple choices", "moved permanently", "found", "see other", "not modified", "needs proxy", NULL,
         "temporarily redirected"},
        {"bad request", "unauthorized", "payment required", "forbidden", "not found", "method not allowed",
         "unacceptable", "proxy authentication required", "request timed out", "conflict", "no longer exists",
         "length required", "precondition failed", "request too large", "requested URL too long",
         "unsupported media type", "requested range not satisfiable", "expectation failed"},
        {"internal server error", "unimplemented", "bad gateway", "service unavailable", "gateway timed out",
         "unsupported version"},
    };
    static const char *const kinds[] = {"informational", "success", "redirected", "client error", "server error"};
    if (code < 100 || code > 599) return @"server error";
    NSInteger kind = code / 100 - 1, detail = code % 100;
    return @(detail < 18 && words[kind][detail] ? words[kind][detail] : kinds[kind]);
}

@end
