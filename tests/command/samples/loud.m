// Only a category: the object file defines no global symbol.
#import "greeter.h"

@implementation Greeter (Loud)
- (const char *)shout {
    return "HELLO";
}
@end
