#import <objc/NSObject.h>

#include <iostream>

@interface Talker : NSObject
@end
@implementation Talker
+ (void)load {
    // With this, what is written reaches the file only if the streams are flushed at exit.
    std::ios::sync_with_stdio(false);
    std::cout << "load " << 1.5 << '\n';
}
@end

int main() { std::cout << "main\n"; }
