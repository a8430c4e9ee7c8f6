// Archiving requests and responses, of which Base writes nothing. Each is stored as one dictionary.
#define EXPOSE_NSURLRequest_IVARS 1
#import <Foundation/Foundation.h>

static void encode_fields(NSCoder *coder, id object, NSArray *keys) {
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    for (NSString *key in keys) {
        id value = [object valueForKey:key];
        // Headers are in a private class of dictionary.
        fields[key] =
            [value isKindOfClass:[NSDictionary class]] ? [NSDictionary dictionaryWithDictionary:value] : value;
    }
    // Base 1.28 stored nothing, and without keys there would be no way to tell its archives from these.
    if (coder.allowsKeyedCoding) [coder encodeObject:fields forKey:@"fields"];
}

static NSDictionary *decode_fields(NSCoder *coder) {
    NSSet *classes = [NSSet setWithObjects:[NSDictionary class], [NSArray class], [NSString class], [NSNumber class],
                                           [NSData class], [NSDate class], [NSURL class], [NSURLResponse class], nil];
    return coder.allowsKeyedCoding ? [coder decodeObjectOfClasses:classes forKey:@"fields"] : nil;
}

@implementation NSURLRequest (RussetCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    encode_fields(coder, self, @[
        @"URL", @"cachePolicy", @"timeoutInterval", @"mainDocumentURL", @"HTTPMethod", @"HTTPBody",
        @"allHTTPHeaderFields", @"HTTPShouldHandleCookies", @"allowsCellularAccess", @"HTTPShouldUsePipelining",
        @"networkServiceType"
    ]);
}

// Only a mutable request has setters, so one is filled in and the two exchange their contents.
- (id)initWithCoder:(NSCoder *)coder {
    NSMutableURLRequest *filled = [[NSMutableURLRequest new] autorelease];
    NSDictionary *fields = decode_fields(coder);
    if (fields) [filled setValuesForKeysWithDictionary:fields];
    void *contents = ((NSURLRequest *)filled)->_NSURLRequestInternal;
    ((NSURLRequest *)filled)->_NSURLRequestInternal = _NSURLRequestInternal;
    _NSURLRequestInternal = contents;
    return self;
}

@end

@implementation NSURLResponse (RussetCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    encode_fields(coder, self,
                  [self isKindOfClass:[NSHTTPURLResponse class]] && [(NSHTTPURLResponse *)self statusCode]
                      ? @[ @"URL", @"statusCode", @"allHeaderFields" ]
                      : @[ @"URL", @"MIMEType", @"expectedContentLength", @"textEncodingName" ]);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSDictionary *fields = decode_fields(coder);
    if (fields[@"statusCode"])
        return [self initWithURL:fields[@"URL"]
                      statusCode:[fields[@"statusCode"] integerValue]
                     HTTPVersion:nil
                    headerFields:fields[@"allHeaderFields"]];
    return [self initWithURL:fields[@"URL"]
                     MIMEType:fields[@"MIMEType"]
        expectedContentLength:[fields[@"expectedContentLength"] integerValue]
             textEncodingName:fields[@"textEncodingName"]];
}

@end

@implementation NSCachedURLResponse (RussetCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    encode_fields(coder, self, @[ @"response", @"data", @"userInfo", @"storagePolicy" ]);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSDictionary *fields = decode_fields(coder);
    return [self initWithResponse:fields[@"response"]
                             data:fields[@"data"]
                         userInfo:fields[@"userInfo"]
                    storagePolicy:[fields[@"storagePolicy"] intValue]];
}

@end
