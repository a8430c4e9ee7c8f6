#import <Foundation/Foundation.h>

NSString *const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";

@implementation NSObject (RussetDebugging)

- (NSString *)debugDescription {
    return self.description;
}

+ (NSString *)debugDescription {
    return self.description;
}

@end
