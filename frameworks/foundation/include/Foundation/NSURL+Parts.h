// What Base lacks of URLs, responses, credentials and UUIDs.
#import <Foundation/NSURL.h>
#import <Foundation/NSURLCredential.h>
#import <Foundation/NSURLRequest.h>
#import <Foundation/NSURLResponse.h>
#import <Foundation/NSUUID.h>

@class NSArray, NSData;

GS_EXPORT NSString *const NSURLProtectionSpaceHTTP, *const NSURLProtectionSpaceHTTPS, *const NSURLProtectionSpaceFTP;

@interface NSURL (RussetParts)
/// Percent-encodes what a URL cannot hold, where +URLWithString: gives nil. The host must already be valid.
+ (instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;
- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;

+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base;
+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base;
- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base;
@property(readonly, copy) NSData *dataRepresentation;
@end

@interface NSURLComponents (RussetParts)
+ (instancetype)componentsWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;
@end

/// These hints are kept and copied, and change nothing in how a request is sent.
@interface NSURLRequest (RussetHints)
- (BOOL)allowsCellularAccess;
- (BOOL)HTTPShouldUsePipelining;
- (NSURLRequestNetworkServiceType)networkServiceType;
@end

@interface NSMutableURLRequest (RussetHints)
- (void)setAllowsCellularAccess:(BOOL)allows;
- (void)setHTTPShouldUsePipelining:(BOOL)uses;
- (void)setNetworkServiceType:(NSURLRequestNetworkServiceType)type;
@end

@interface NSHTTPURLResponse (RussetHeaders)
/// The name's case does not matter.
- (NSString *)valueForHTTPHeaderField:(NSString *)field;
@end

@interface NSURLCredential (RussetNames)
/// Both are always empty, since only credentials with a user's name can be made.
@property(readonly) struct __SecIdentity *identity;
@property(readonly, copy) NSArray *certificates;
@end

@interface NSUUID (RussetComparing)
- (NSComparisonResult)compare:(NSUUID *)other;
@end
