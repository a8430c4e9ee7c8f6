// A request's hints to the network, which Base lacks. They are kept and copied, and Linux has no use for them.
#import <Foundation/Foundation.h>

@interface NSURLRequest (BasePrivate)
- (id)_propertyForKey:(NSString *)key;
- (void)_setProperty:(id)value forKey:(NSString *)key;
@end

static NSString *const avoids_cellular = @"RussetAvoidsCellular", *const pipelines = @"RussetPipelines",
                       *const service = @"RussetNetworkService";

@implementation NSURLRequest (RussetHints)

- (BOOL)allowsCellularAccess {
    return ![[self _propertyForKey:avoids_cellular] boolValue];
}

- (BOOL)HTTPShouldUsePipelining {
    return [[self _propertyForKey:pipelines] boolValue];
}

- (NSURLRequestNetworkServiceType)networkServiceType {
    return [[self _propertyForKey:service] unsignedIntegerValue];
}

@end

@implementation NSMutableURLRequest (RussetHints)

- (void)setAllowsCellularAccess:(BOOL)allows {
    if (allows != self.allowsCellularAccess) [self _setProperty:allows ? @NO : @YES forKey:avoids_cellular];
}

- (void)setHTTPShouldUsePipelining:(BOOL)uses {
    if (uses != self.HTTPShouldUsePipelining) [self _setProperty:@(uses) forKey:pipelines];
}

- (void)setNetworkServiceType:(NSURLRequestNetworkServiceType)type {
    if (type != self.networkServiceType) [self _setProperty:@(type) forKey:service];
}

@end
