// The program that each project in this folder builds. It prints "Counter counted to 3".
#import "counter.h"

int main(void) {
    @autoreleasepool {
        Counter *counter = [[Counter alloc] init];
        for (int i = 0; i < 3; i++) [counter increment];
        printf("%s counted to %d\n", NSStringFromClass([counter class]).UTF8String, counter.count);
    }
    return 0;
}
