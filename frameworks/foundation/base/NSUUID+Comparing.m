// What Base lacks of NSUUID.
#import <Foundation/Foundation.h>

@implementation NSUUID (RussetComparing)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (NSComparisonResult)compare:(NSUUID *)other {
    return [self.UUIDString compare:other.UUIDString];
}

- (NSString *)description {
    return self.UUIDString;
}

@end
