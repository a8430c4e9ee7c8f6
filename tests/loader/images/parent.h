#import <objc/NSObject.h>

@interface Parent : NSObject
- (void)fill;
- (bool)isIntact;
@end
