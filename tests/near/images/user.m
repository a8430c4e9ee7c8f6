// Without optimization, ARC makes this call each entry point that an image has a copy of.
#import <objc/NSObject.h>
#include <stdio.h>

static int freed;

@interface Thing : NSObject
@end

@implementation Thing
- (void)dealloc {
    freed++;
}
@end

int main(void) {
    {
        Thing *first = [[Thing alloc] init], *second = first;
        second = [[second class] alloc];
    }
    printf("%d freed\n", freed);
    return 0;
}
