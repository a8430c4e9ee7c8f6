// Properties that Base lacks.
#import <Foundation/Foundation.h>

@implementation NSProcessInfo (RussetUser)

- (NSString *)userName {
    return NSUserName();
}

- (NSString *)fullUserName {
    return NSFullUserName();
}

@end
