// Base formats into a string object that it makes on the stack.
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        puts([[NSString stringWithFormat:@"one %@ %s", @"formatted", "string"] UTF8String]);
    }
}
