#import <Foundation/Foundation.h>

@interface Greeter : NSObject
- (const char *)greeting;
@end
