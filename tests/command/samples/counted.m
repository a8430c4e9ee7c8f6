// ARC code that claims a returned object, and says how many objects died.
#import <Foundation/Foundation.h>

static int deaths;

@interface Counted : NSObject
@end

@implementation Counted
+ (id)counted {
    return [self new];
}
- (void)dealloc {
    deaths++;
}
@end

int main(void) {
    @autoreleasepool {
        for (int i = 0; i < 3; i++) (void)[[Counted counted] hash];
    }
    [Counted class]; // After a message, even clang 14 reads the variable again.
    printf("%d died\n", deaths);
    return 0;
}
