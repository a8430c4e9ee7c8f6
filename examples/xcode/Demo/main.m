#import <Outline/Outline.h>

int main(void) {
    @autoreleasepool {
        OLItem *outline = [[OLItem alloc] init];
        puts([outline addChildWithTitle:@"Apples"].title.UTF8String);
    }
    return 0;
}
