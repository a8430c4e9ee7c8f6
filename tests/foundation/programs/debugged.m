// Something for a debugger to look at.
#import <Foundation/Foundation.h>

@interface Shop : NSObject
@property NSArray *goods;
@property NSDictionary *prices;
@property(getter=isOpen) BOOL open;
@property float rate;
@end

@implementation Shop
- (double)cost:(int)count each:(double)price tax:(float)tax {
    return count * price + tax;
}
- (int)look:(int)index {
    int numbers[] = {10, 20};
    return numbers[index]; // the debugger stops here
}
@end

int main(void) {
    Shop *shop = [Shop new];
    shop.goods = @[ @"tea", @"café" ];
    shop.prices = @{@"tea" : @3};
    shop.open = YES;
    shop.rate = 0.5F;
    return [shop look:1] - 20;
}
