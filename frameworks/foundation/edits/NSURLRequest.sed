# A request that was never given a header has no dictionary of them. One that has ignores the case of its keys.
#: Source/NSURLRequest.m
344,354c return AUTORELEASE([this->headers copy]);

# Only a request's first property is stored.
#: Source/NSURLRequest.m
497,501c if (!this->properties) this->properties = [NSMutableDictionary new]; [this->properties setValue: value forKey: key];

# A response takes its type from base/NSURLResponse+Headers.m, has none by default, and may be longer than 2 GB.
#: Source/NSURLResponse.m
65s/intValue/longLongValue/
71,92c extern NSString *remedy_header_parameter(NSString *header, NSString *name); \
NSString *type = [[self _valueForHTTPHeaderField: @"content-type"] lowercaseString]; \
ASSIGNCOPY(this->MIMEType, remedy_header_parameter(type, nil)); \
if (type) ASSIGNCOPY(this->textEncodingName, remedy_header_parameter(type, @"charset"));

# A protection space with no realm is not equal to its own copy.
#: Source/NSURLProtectionSpace.m
223s/if \(/&[self realm] != [o realm] \&\& /

# A credential that is removed stays the default.
#: Source/NSURLCredentialStorage.m
131i if ([[[this->defaults objectForKey: space] user] isEqual: [credential user]]) [this->defaults removeObjectForKey: space];

# base/NSURLCache.m has this class.
#: Source/NSURLCache.m
35,222d
