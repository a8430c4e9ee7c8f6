// What an error says about itself: from its user info, or else from the provider for its domain.
#import <Foundation/Foundation.h>

NSString *const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";

typedef id (^Provider)(NSError *, NSString *);

// Guarded by the class NSError.
static NSMutableDictionary<NSString *, Provider> *providers;

static id value_of(NSError *error, NSString *key) {
    id value = error.userInfo[key];
    Provider provider = value ? nil : [NSError userInfoValueProviderForDomain:error.domain];
    return provider ? provider(error, key) : value;
}

// Nil if the error has no words of its own.
static NSString *own_description(NSError *error) {
    NSString *whole = value_of(error, NSLocalizedDescriptionKey);
    if (whole) return whole;
    NSString *failure = value_of(error, NSLocalizedFailureErrorKey), *reason = error.localizedFailureReason;
    return reason ? [NSString stringWithFormat:@"%@ %@", failure ?: @"The operation couldn’t be completed.", reason]
                  : failure;
}

@implementation NSError (RussetDescriptions)

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain provider:(Provider)provider {
    @synchronized(NSError.class) {
        if (!providers) providers = [NSMutableDictionary new];
        [providers setValue:[[provider copy] autorelease] forKey:domain];
    }
}

+ (Provider)userInfoValueProviderForDomain:(NSErrorDomain)domain {
    @synchronized(NSError.class) {
        return [[providers[domain] retain] autorelease];
    }
}

- (NSString *)localizedDescription {
    NSString *own = own_description(self), *domain = self.domain;
    if (own) return own;
    if ([domain isEqual:NSPOSIXErrorDomain])
        return [NSString stringWithFormat:@"The operation couldn’t be completed. %s", strerror((int)self.code)];
    return [NSString stringWithFormat:@"The operation couldn’t be completed. (%@ error %ld.)",
                                      [domain isEqual:NSCocoaErrorDomain] ? @"Cocoa" : domain, self.code];
}

- (NSString *)description {
    NSString *words = own_description(self) ?: self.userInfo[NSDebugDescriptionErrorKey];
    if (!words && [self.domain isEqual:NSPOSIXErrorDomain]) words = @(strerror((int)self.code));
    NSString *start =
        [NSString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, words ?: @"(null)"];
    NSMutableArray *pairs = [NSMutableArray array];
    for (id key in self.userInfo) {
        id value = self.userInfo[key];
        if ([value isKindOfClass:NSError.class]) value = [NSString stringWithFormat:@"%p {%@}", value, value];
        [pairs addObject:[NSString stringWithFormat:@"%@=%@", key, value]];
    }
    [pairs sortUsingSelector:@selector(compare:)];
    return pairs.count ? [start stringByAppendingFormat:@" UserInfo={%@}", [pairs componentsJoinedByString:@", "]]
                       : start;
}

#define PROVIDED(name, key)                                                                                            \
    -(id)name {                                                                                                        \
        return value_of(self, key);                                                                                    \
    }

PROVIDED(localizedFailureReason, NSLocalizedFailureReasonErrorKey)
PROVIDED(localizedRecoverySuggestion, NSLocalizedRecoverySuggestionErrorKey)
PROVIDED(localizedRecoveryOptions, NSLocalizedRecoveryOptionsErrorKey)
PROVIDED(recoveryAttempter, NSRecoveryAttempterErrorKey)
PROVIDED(helpAnchor, NSHelpAnchorErrorKey)

- (NSArray<NSError *> *)underlyingErrors {
    NSError *one = value_of(self, NSUnderlyingErrorKey);
    return [one ? @[ one ] : @[] arrayByAddingObjectsFromArray:value_of(self, NSMultipleUnderlyingErrorsKey) ?: @[]];
}

@end

NSString *const NSHelpAnchorErrorKey = @"NSHelpAnchor";
