// What Base lacks of credentials and protection spaces.
#import <Foundation/Foundation.h>

NSString *const NSURLProtectionSpaceHTTP = @"http";
NSString *const NSURLProtectionSpaceHTTPS = @"https";
NSString *const NSURLProtectionSpaceFTP = @"ftp";

// Every credential here is a user's, and a Mac gives these answers for that kind.
@implementation NSURLCredential (RussetNames)

- (struct __SecIdentity *)identity {
    return NULL;
}

- (NSArray *)certificates {
    return nil;
}

@end
