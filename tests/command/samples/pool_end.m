// Reads a static variable on both sides of the end of a pool, at which a -dealloc changes it.
#import <Foundation/Foundation.h>

static int living;

@interface Guest : NSObject
@end

@implementation Guest
- (void)dealloc {
    living--;
    [super dealloc];
}
@end

int main(void) {
    @autoreleasepool {
        (void)[[[Guest alloc] init] autorelease];
        living = 1;
    }
    printf("%d died\n", 1 - living);
    return 0;
}
