// test: foundation arc once
// URLs, requests and responses as values. Nothing here is loaded.
#include "objects.h"

static NSURL *url(NSString *string) { return [NSURL URLWithString:string]; }

static id archived(id object) {
    return [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

TEST(a_url_is_split_into_its_parts) {
    NSURL *full = url(@"x://m%65:pw@[::1]:81/a%20b;v=1/?q=%20#f");
    CHECK_OBJECT(
        (@[ full.scheme, full.user, full.password, full.host, full.port, full.path, full.query, full.fragment ]),
        @[ @"x", @"me", @"pw", @"::1", @81, @"/a b;v=1", @"q=%20", @"f" ]);
    CHECK_OBJECT(url(@"x://host.test?to=a@b/c").host, @"host.test");
    CHECK_OBJECT(url(@"x://host.test?").query, @"");
    CHECK_OBJECT(url(@"x://host.test").path, @"");
    CHECK_OBJECT(url(@"mailto:a@b.test").path, nil);
    CHECK_OBJECT(url(@"mailto:a@b.test?c").resourceSpecifier, @"a@b.test?c");
    for (NSString *bad in @[ @"a b", @"é", @"x://h:port", @"/%4", @"x://[::1", @"a\0b" ]) CHECK_OBJECT(url(bad), nil);
    CHECK_OBJECT([NSURL URLWithString:@"x://h/é %41%?a b" encodingInvalidCharacters:YES],
                 url(@"x://h/%C3%A9%20%41%25?a%20b"));
    CHECK_OBJECT([NSURL absoluteURLWithDataRepresentation:url(@"b").dataRepresentation relativeToURL:url(@"x:/a")],
                 url(@"x:/b"));
}

TEST(relative_urls_are_resolved) {
    NSURL *base = url(@"x://h/one/two?q#f");
    NSDictionary *answers = @{
        @"n" : @"x://h/one/n",
        @"../n/." : @"x://h/n/",
        @"../../.." : @"x://h/",
        @"?r" : @"x://h/one/two?r",
        @"#g" : @"x://h/one/two?q#g",
        @"//k/n" : @"x://k/n",
        @"/n" : @"x://h/n",
        @"x:n" : @"x:n",
    };
    for (NSString *reference in answers) {
        NSURL *resolved = [NSURL URLWithString:reference relativeToURL:base];
        CHECK_OBJECT(resolved.absoluteString, answers[reference]);
        CHECK_OBJECT(archived(resolved), resolved);
    }
    CHECK_OBJECT(url(@"x://h/a/./b/../c").standardizedURL, url(@"x://h/a/c"));
}

TEST(changing_a_path_keeps_the_rest) {
    NSURL *page = url(@"x://u@h/a%2Fb/c.txt?q=%26#%20");
    CHECK_OBJECT(page.URLByDeletingLastPathComponent, url(@"x://u@h/a%2Fb/?q=%26#%20"));
    CHECK_OBJECT(page.URLByDeletingPathExtension, url(@"x://u@h/a%2Fb/c?q=%26#%20"));
    CHECK_OBJECT([url(@"x://h") URLByAppendingPathComponent:@"a?b/"], url(@"x://h/a%3Fb/"));
    CHECK_OBJECT([url(@"x://h/a/") URLByAppendingPathExtension:@"d"], url(@"x://h/a.d/"));
    CHECK_OBJECT([url(@"x://h") URLByAppendingPathExtension:@"d"].host, @"h");
}

TEST(file_urls) {
    CHECK_OBJECT([NSURL fileURLWithPath:@"/dev"].absoluteString, @"file:///dev/");
    CHECK_OBJECT([NSURL fileURLWithPath:@"/dev" isDirectory:NO].absoluteString, @"file:///dev");
    CHECK_OBJECT([[NSURL fileURLWithPath:@"/"] URLByAppendingPathComponent:@"dev"].absoluteString, @"file:///dev/");
    NSURL *relative = [NSURL fileURLWithPath:@"a:b; #é"];
    CHECK_OBJECT(relative.relativePath, @"a:b; #é");
    CHECK_OBJECT(relative.path,
                 [NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:@"a:b; #é"]);
    CHECK(relative.fileURL);
}

TEST(components_keep_their_escapes) {
    NSString *string = @"x://u:p@h:1/a%2Fb/?n=%2B+&flag#%41";
    NSURLComponents *parts = [NSURLComponents componentsWithString:string];
    CHECK_OBJECT([parts copy], parts);
    CHECK_OBJECT(parts.URL.absoluteString, string);
    CHECK_OBJECT(parts.path, @"/a/b/");
    CHECK_OBJECT([string substringWithRange:parts.rangeOfPassword], @"p");
    NSArray *items =
        @[ [NSURLQueryItem queryItemWithName:@"n" value:@"++"], [NSURLQueryItem queryItemWithName:@"flag" value:nil] ];
    CHECK_OBJECT(parts.queryItems, items);
    CHECK_OBJECT(archived(items), items);
}

TEST(components_are_encoded_and_checked) {
    NSURLComponents *parts = [NSURLComponents new];
    parts.path = @"a:b c";
    parts.queryItems = @[ [NSURLQueryItem queryItemWithName:@"k" value:@"a&b=%"] ];
    CHECK_OBJECT(parts.string, @"a%3Ab%20c?k=a%26b%3D%25");
    CHECK_OBJECT([parts URLRelativeToURL:url(@"x://h/d/")].path, @"/d/a:b c");
    parts.host = @"h";
    CHECK_OBJECT(parts.URL, nil);
    CHECK_RAISES(NSInvalidArgumentException, parts.percentEncodedQuery = @"a b");
    CHECK_RAISES(NSInvalidArgumentException, parts.scheme = @"1x");
    CHECK_RAISES(NSInvalidArgumentException, parts.port = @-1);
}

static NSHTTPURLResponse *response(NSString *address, NSDictionary *headers) {
    return [[NSHTTPURLResponse alloc] initWithURL:url(address) statusCode:404 HTTPVersion:nil headerFields:headers];
}

TEST(responses_read_their_headers) {
    NSHTTPURLResponse *page = archived(response(
        @"x://h/a.b?c", @{@"Content-Type" : @"Text/HTML ; Charset=\"UTF-8\"", @"Content-Length" : @"5000000000"}));
    CHECK_OBJECT((@[ page.MIMEType, page.textEncodingName, page.suggestedFilename ]),
                 @[ @"text/html", @"utf-8", @"a.b.html" ]);
    CHECK_EQ(page.expectedContentLength, 5000000000);
    CHECK_OBJECT([page valueForHTTPHeaderField:@"content-length"], @"5000000000");
    CHECK_OBJECT([NSHTTPURLResponse localizedStringForStatusCode:page.statusCode], @"not found");
    CHECK_OBJECT(response(@"x://h/", nil).MIMEType, nil);
    CHECK_OBJECT(response(@"x://h/", nil).suggestedFilename, @"Unknown");
    CHECK_OBJECT(response(@"x://h/", @{@"Content-Disposition" : @"a; b; filename=\"../x;\\\"y\""}).suggestedFilename,
                 @".._x;\"y");
    CHECK_OBJECT(
        response(@"x://h/", @{@"Content-Disposition" : @"a; filename=e; filename*=UTF-8''%C3%A9"}).suggestedFilename,
        @"é");
}

TEST(requests_are_copied_and_archived_whole) {
    NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:url(@"x://h/")];
    CHECK_OBJECT(request.allHTTPHeaderFields, nil);
    [request setValue:@"1" forHTTPHeaderField:@"Name"];
    request.HTTPMethod = @"PUT";
    request.timeoutInterval = 5;
    request.allowsCellularAccess = NO;
    request.HTTPShouldUsePipelining = YES;
    request.networkServiceType = NSURLNetworkServiceTypeVideo;
    for (NSURLRequest *copy in @[ [request copy], archived([request copy]) ]) {
        CHECK_OBJECT(copy.allHTTPHeaderFields[@"name"], @"1");
        CHECK_OBJECT(copy.HTTPMethod, @"PUT");
        CHECK(copy.timeoutInterval == 5 && !copy.allowsCellularAccess && copy.HTTPShouldUsePipelining);
        CHECK_EQ(copy.networkServiceType, NSURLNetworkServiceTypeVideo);
    }
}

TEST(the_cache_evicts_what_was_used_longest_ago) {
    NSURLCache *cache = [[NSURLCache alloc] initWithMemoryCapacity:30 diskCapacity:0 diskPath:nil];
    NSCachedURLResponse *entry =
        archived([[NSCachedURLResponse alloc] initWithResponse:response(@"x:a", nil)
                                                          data:[NSMutableData dataWithLength:10]]);
    NSURLRequest *first = [NSURLRequest requestWithURL:url(@"x:a")],
                 *second = [NSURLRequest requestWithURL:url(@"x:b")];
    [cache storeCachedResponse:entry forRequest:first];
    [cache storeCachedResponse:entry forRequest:second];
    CHECK_OBJECT([cache cachedResponseForRequest:first].response.URL, first.URL);
    cache.memoryCapacity = 15;
    CHECK(![cache cachedResponseForRequest:second] && [cache cachedResponseForRequest:first]);
    CHECK_EQ(cache.currentMemoryUsage, 10);
}

TEST(a_removed_credential_is_not_the_default) {
    NSURLProtectionSpace * (^space)(void) = ^{
        return [[NSURLProtectionSpace alloc] initWithHost:@"h"
                                                     port:1
                                                 protocol:NSURLProtectionSpaceHTTP
                                                    realm:nil
                                     authenticationMethod:nil];
    };
    NSURLCredentialStorage *storage = NSURLCredentialStorage.sharedCredentialStorage;
    NSURLCredential *credential = [NSURLCredential credentialWithUser:@"u"
                                                             password:@"p"
                                                          persistence:NSURLCredentialPersistenceForSession];
    CHECK(!credential.identity && !credential.certificates);
    [storage setDefaultCredential:credential forProtectionSpace:space()];
    CHECK_OBJECT([storage defaultCredentialForProtectionSpace:space()], credential);
    [storage removeCredential:credential forProtectionSpace:space()];
    CHECK_OBJECT([storage defaultCredentialForProtectionSpace:space()], nil);
}
