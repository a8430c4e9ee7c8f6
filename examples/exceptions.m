// Any object can be thrown, and @catch chooses by class. @finally runs whether or not something was thrown.
// This prints "took 30, leaving 70", "counter closed", "counter closed" again, and "refused: 20 short".
#import <Foundation/Foundation.h>

@interface Overdraft : NSObject
@property int shortfall;
@end

@implementation Overdraft
@end

static int withdraw(int balance, int amount) {
    @try {
        if (amount > balance) {
            // ARC does not release a strong variable that an exception leaves behind, so the pool owns this one.
            __autoreleasing Overdraft *overdraft = [Overdraft new];
            overdraft.shortfall = amount - balance;
            @throw overdraft;
        }
        NSLog(@"took %d, leaving %d", amount, balance - amount);
        return balance - amount;
    } @finally {
        NSLog(@"counter closed");
    }
}

int main(void) {
    @autoreleasepool {
        @try {
            withdraw(withdraw(100, 30), 90);
        } @catch (Overdraft *overdraft) {
            NSLog(@"refused: %d short", overdraft.shortfall);
        }
    }
}
