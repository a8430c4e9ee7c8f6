// Errors are values: two with the same domain, code and user info are equal. Base compares their addresses.
#include "remedies.h"

@implementation NSError (RussetEquality)

- (BOOL)isEqual:(NSError *)other {
    if (other == self) return YES;
    return [other isKindOfClass:[NSError class]] && other.code == self.code && [other.domain isEqual:self.domain] &&
           [other.userInfo ?: @{} isEqual:self.userInfo ?: @{}];
}

- (NSUInteger)hash {
    return self.domain.hash ^ (NSUInteger)self.code;
}

@end
