#import "counter.h"

@implementation Counter
- (void)increment {
    _count++;
}
@end
