#import "greeter.h"

@implementation Greeter
- (const char *)greeting {
    return "hello";
}
@end
