// Two threads write one ivar. Messages, retains and releases that are not the last give them no order.
#include "turns.h"

#include <objc/NSObject.h>

@interface Counter : NSObject {
    int _count;
}
@end

@implementation Counter
- (void)bump {
    _count++;
}
@end

int main(void) {
    Counter *counter = [Counter new];
    void (^bump)(void) = ^{
        [[counter retain] bump];
        [counter release];
    };
    bump();
    in_turn(bump, bump);
}
