// Prints where Base finds its resources, and uses one of them.
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        puts([NSBundle bundleForLibrary:@"gnustep-base"].bundlePath.UTF8String);
        puts([[NSTimeZone abbreviationDictionary][@"JST"] UTF8String]);
    }
}
